package dev.placecheck.campaign.internal.label;

import static java.util.stream.Collectors.joining;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.CaseProblem;
import dev.placecheck.model.internal.CaseValidator;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Compares a scheduler's answer with the oracle's verdict. */
record Labeller(Space space, Mode mode) {
  Outcome label(Sample asked, Question question, Answer answer) {
    if (answer instanceof Answer.Planned planned) {
      return labelPlan(asked, question, planned);
    }
    if (answer instanceof Answer.Accepted) {
      return mode == Mode.FREE
          ? crash(asked, "no plan", "it answered yes, but a free question needs a plan")
          : accepted(asked, answer);
    }
    // In free mode too, only a case's own valid plan proves that a solution exists.
    Label label =
        answer instanceof Answer.Refused
            ? (asked.holds() ? Label.OVER_FILTERING : Label.SUCCESS)
            : answer instanceof Answer.Crashed
                ? Label.CRASH
                : answer instanceof Answer.TimedOut ? Label.TIMEOUT : Label.UNSUPPORTED;
    return new Outcome(asked, label, answer, null);
  }

  private static Outcome accepted(Sample asked, Answer answer) {
    return new Outcome(asked, asked.holds() ? Label.SUCCESS : Label.UNDER_FILTERING, answer, null);
  }

  private Outcome labelPlan(Sample asked, Question question, Answer.Planned planned) {
    if (mode == Mode.FREE) {
      return judgeReturned(asked, question, planned);
    }
    boolean choosesAllocations = space.choosesAllocations(asked.trial().uses());
    List<Action> pinned = question.problem().plan();
    if (!pinned.equals(planned.plan())) {
      List<Action> missing = onlyIn(pinned, planned.plan(), choosesAllocations);
      List<Action> extra = onlyIn(planned.plan(), pinned, choosesAllocations);
      if (!missing.isEmpty() || !extra.isEmpty()) {
        return crash(
            asked,
            "a plan other than the pinned one",
            Stream.concat(
                    missing.stream().map(action -> "it lacks " + Namer.describe(action)),
                    extra.stream().map(action -> "it adds " + Namer.describe(action)))
                .collect(joining("; ")));
      }
      if (choosesAllocations) {
        return judgeReturned(asked, question, planned);
      }
    }
    return accepted(asked, planned);
  }

  private static List<Action> onlyIn(
      List<Action> plan, List<Action> other, boolean ignoreAllocations) {
    Set<Action> unmatched = new HashSet<>();
    other.forEach(action -> unmatched.add(action.withAfter(null)));
    List<Action> only = new ArrayList<>();
    for (Action action : plan) {
      if (!unmatched.remove(action.withAfter(null))
          && !(ignoreAllocations && action.kind() == ActionKind.ALLOCATE)) {
        only.add(action);
      }
    }
    return only;
  }

  private Outcome judgeReturned(Sample asked, Question question, Answer.Planned planned) {
    Case returned = question.problem().withPlan(planned.plan());
    Optional<CaseProblem> problem = CaseValidator.problem(returned);
    if (problem.isPresent()) {
      return crash(asked, "a malformed plan", problem.get() + ", in: " + describe(planned));
    }
    Trial trial = space.oracle().bind(returned, "the scheduler's plan");
    Sample judged = new Sample(trial, space.oracle().judge(trial));
    if (judged.holds() && mode == Mode.FREE && !reaches(returned, question.goal())) {
      return crash(asked, "a plan that misses the target states", describe(planned));
    }
    return new Outcome(
        asked, judged.holds() ? Label.SUCCESS : Label.UNDER_FILTERING, planned, judged);
  }

  private static boolean reaches(Case returned, Goal goal) {
    Goal reached = Goal.reachedBy(returned);
    return reached.vms().equals(goal.vms()) && reached.nodes().equals(goal.nodes());
  }

  private static String describe(Answer.Planned planned) {
    return planned.plan().isEmpty()
        ? "no action"
        : planned.plan().stream().map(Namer::describe).collect(joining("; "));
  }

  private static Outcome crash(Sample asked, String type, String message) {
    return new Outcome(asked, Label.CRASH, new Answer.Crashed(type, message, List.of()), null);
  }
}
