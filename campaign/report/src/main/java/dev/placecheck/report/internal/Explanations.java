package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.audit.ExecutionCheck;
import dev.placecheck.campaign.internal.check.ConsistencyCheck;
import dev.placecheck.campaign.internal.check.Evidence;
import dev.placecheck.campaign.internal.check.OpenNodesCheck;
import dev.placecheck.campaign.internal.check.OptimumCheck;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.campaign.internal.check.RefusalCheck;
import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.campaign.internal.explain.Breach;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.explain.Narrator;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Witness;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.util.List;

/** Explains verdicts and outcomes. */
public final class Explanations {
  public static final Narrator NARRATOR = new TracingNarrator();

  static final int MOST_FRAMES = 5;

  private Explanations() {}

  /** Explains the oracle's verdict alone. */
  public static Explanation of(Oracle oracle, Sample sample) {
    return explain(oracle, sample, "", "", List.of());
  }

  /** Explains a scheduler's answer. */
  public static Explanation of(Oracle oracle, Mode mode, Outcome outcome) {
    return ofAnswer(oracle, mode, outcome).meaning(RuleWords.meanings(outcome));
  }

  private static Explanation ofAnswer(Oracle oracle, Mode mode, Outcome outcome) {
    Evidence evidence = outcome.evidence();
    if (evidence instanceof Replies replies) {
      return DiffText.explain(
          Playback.of(outcome).isPresent()
              ? ofAnswer(oracle, mode, outcome.with(replies.ofTheBlamed()))
              : of(oracle, outcome.judged()),
          replies.alone());
    }
    if (evidence instanceof Playback playback) {
      return ScenarioText.of(oracle, outcome.trial(), playback);
    }
    String ending;
    String answer = answer(mode, outcome.answer());
    if (outcome.isOfTheSpec()) {
      boolean expected =
          outcome.label() == Label.SUCCESS
              || (!outcome.judged().holds() && outcome.label() != Label.UNDER_FILTERING);
      ending = (expected ? ", and " : ", yet ") + deed(mode, outcome);
    } else if (evidence instanceof OptimumCheck.Cheaper cheaper) {
      ending =
          ", yet the scheduler returned it as the best, with a "
              + cheaper.cost()
              + " of "
              + cheaper.own()
              + ", where a valid plan has "
              + cheaper.least();
      answer =
          "this plan, of cost "
              + cheaper.own()
              + ": "
              + Namer.describe(outcome.judged().trial().toCase().plan())
              + "\nbut this one costs "
              + cheaper.least()
              + ": "
              + Namer.describe(cheaper.plan().trial().toCase().plan());
    } else if (evidence instanceof ConsistencyCheck.Inconsistent other) {
      ending =
          (other.refusesVariation()
                  ? ", and the scheduler found it, yet it finds no solution "
                  : ", and the scheduler found no solution, yet it finds one ")
              + words(other.variation());
    } else if (evidence instanceof RefusalCheck.Overlooked overlooked) {
      ending =
          ", yet the scheduler found no solution: it calls no running VM misplaced, though "
              + overlooked.rule()
              + " is broken unless one moves";
    } else if (evidence instanceof OpenNodesCheck.LeftOpen) {
      ending = ", yet " + deed(mode, outcome) + " when no node was given a final state";
    } else if (evidence instanceof ExecutionCheck.LateTiming late) {
      ending = ", yet the dependencies of the scheduler's plan allow this timing";
      answer = new PlanWords(late.plan()).advice(late.missing());
    } else if (evidence instanceof ExecutionCheck.FailedRecovery stop) {
      ending =
          ", yet "
              + (outcome.label() == Label.CRASH ? "the scheduler crashed" : deed(mode, outcome))
              + " once its first plan had stopped "
              + new PlanWords(stop.plan()).stop(stop.done());
    } else {
      ending = ", yet the scheduler fails the check of " + evidence.kind();
    }
    return explain(
        oracle,
        outcome.judged(),
        ending,
        answer,
        outcome.framesThatMatter().stream().limit(MOST_FRAMES).toList());
  }

  private static Explanation explain(
      Oracle oracle, Sample sample, String ending, String answer, List<String> frames) {
    Schedule schedule = sample.trial().schedule();
    if (schedule.isScenario() && sample.holds()) {
      return ScenarioText.ofUnplayed(oracle, sample.trial(), ending, answer, frames);
    }
    List<String> constraints =
        sample.trial().uses().stream().map(use -> use.describe(schedule)).toList();
    Witness witness =
        sample.holds() ? null : oracle.explain(sample.trial(), sample.verdict().first());
    String story =
        witness == null
            ? valid(schedule, constraints)
            : invalid(schedule, witness, sample.verdict().first().use());
    return new Explanation(
        story + ending + ".",
        constraints,
        TimelineBuilder.of(oracle, sample),
        witness == null ? null : Breach.of(witness),
        answer,
        frames,
        List.of(),
        null);
  }

  private static String valid(Schedule schedule, List<String> constraints) {
    List<String> start =
        new Situation(schedule, Simulation.INITIAL)
            .describe(
                IndexSet.range(schedule.vms().size()), IndexSet.range(schedule.nodes().size()));
    String plan =
        schedule.steps().isEmpty()
            ? "doing nothing"
            : "the plan " + actions(schedule, IndexSet.range(schedule.steps().size()));
    return (start.isEmpty() ? "In an empty cluster" : "When " + Situation.list(start))
        + ", "
        + plan
        + " respects "
        + (constraints.isEmpty() ? "the core rules" : Situation.list(constraints));
  }

  private static String invalid(Schedule schedule, Witness witness, Use use) {
    Culprits culprits = Culprits.of(witness, use);
    IndexSet told = worthTelling(schedule, culprits);
    String breaks = "breaks " + witness.rule() + RuleWords.numbers(witness);
    if (!witness.steps().isEmpty()) {
      IndexSet others = told.minus(witness.steps());
      return (others.isEmpty() ? "The" : "Besides " + actions(schedule, others) + ", the")
          + " plan has "
          + actions(schedule, witness.steps())
          + ", which "
          + breaks;
    }
    List<String> facts =
        new Situation(schedule, witness.tick()).describe(culprits.vms(), culprits.nodes());
    String when =
        use.rule().restriction() == Restriction.DISCRETE && !told.isEmpty()
            ? "at the end"
            : when(witness.tick());
    String plan =
        told.isEmpty()
            ? ""
            : (told.size() == schedule.steps().size() ? " of the plan " : " of a plan with ")
                + actions(schedule, told);
    return Character.toUpperCase(when.charAt(0))
        + when.substring(1)
        + plan
        + ", "
        + (facts.isEmpty() ? "the cluster " : Situation.list(facts) + ", which ")
        + breaks;
  }

  /** Returns all the actions of a short plan, and of a long one those of the culprits. */
  private static IndexSet worthTelling(Schedule schedule, Culprits culprits) {
    IndexSet told = IndexSet.EMPTY;
    for (int i = 0; i < schedule.steps().size(); i++) {
      Step step = schedule.steps().get(i);
      if (schedule.steps().size() <= Situation.MOST_NAMED
          || (step.kind().onNode() ? culprits.nodes() : culprits.vms()).contains(step.subject())) {
        told = told.with(i);
      }
    }
    return told;
  }

  private static String actions(Schedule schedule, IndexSet steps) {
    return Situation.list(
        steps.stream()
            .mapToObj(
                step ->
                    "'"
                        + Namer.describe(Namer.action(schedule, schedule.steps().get((int) step)))
                        + "'")
            .toList());
  }

  private static String words(ConsistencyCheck.Variation variation) {
    return switch (variation) {
      case ASKED_AGAIN -> "when it is asked again";
      case REORDERED -> "when the VMs, nodes and constraints are listed backwards";
      case RENAMED -> "when each VM and node takes the name of the next";
      case CONSTRAINTS_REPEATED -> "when each constraint is given twice";
      case CONSTRAINT_DROPPED -> "with one constraint less";
    };
  }

  private static String deed(Mode mode, Outcome outcome) {
    ModeWords words = ModeWords.of(mode);
    String who = words.who() + " ";
    Answer answer = outcome.answer();
    if (answer instanceof Answer.Crashed crash) {
      return who
          + (crash.frames().isEmpty()
              ? "failed with " + crash.type()
              : "threw " + crash.type().substring(crash.type().lastIndexOf('.') + 1));
    }
    if (answer instanceof Answer.Refused) {
      return who + words.refusedIt();
    }
    if (answer instanceof Answer.TimedOut) {
      return who + "did not answer in time";
    }
    if (answer instanceof Answer.Unsupported) {
      return who + "does not support the case";
    }
    return who + (outcome.returned() != null ? "returned this plan" : "accepted the plan");
  }

  static String answer(Mode mode, Answer answer) {
    if (answer instanceof Answer.Crashed crash) {
      return crash.message().isBlank()
          ? crash.type()
          : crash.type() + ": " + crash.message().strip();
    }
    if (answer instanceof Answer.Refused refused) {
      return ModeWords.of(mode).no()
          + (refused.reason().isBlank() ? "" : ": " + refused.reason().strip());
    }
    if (answer instanceof Answer.Unsupported unsupported) {
      return "unsupported: " + unsupported.reason();
    }
    return answer instanceof Answer.TimedOut
        ? "no answer in time, twice"
        : ModeWords.of(mode).yes();
  }

  /** Returns a tick as a sentence would say it. */
  static String when(long tick) {
    return tick == Simulation.INITIAL ? "in the initial state" : "at tick " + tick;
  }
}
