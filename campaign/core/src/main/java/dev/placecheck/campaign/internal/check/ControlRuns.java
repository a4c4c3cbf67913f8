package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks a failing case again with fewer constraints, to find those that are to blame. */
public final class ControlRuns {
  private final Examiner examiner;

  ControlRuns(Examiner examiner) {
    this.examiner = examiner;
  }

  List<Outcome> blame(List<Outcome> asked) {
    List<Outcome> outcomes = asked.stream().map(this::withOneUse).toList();
    List<Integer> positions = new ArrayList<>();
    List<Sample> controls = new ArrayList<>();
    for (int i = 0; i < outcomes.size(); i++) {
      Sample control = control(outcomes.get(i));
      if (control != null && examiner.deadline().nanosLeftWithGrace() > 0) {
        positions.add(i);
        controls.add(control);
      }
    }
    List<Outcome> blamed = new ArrayList<>(outcomes);
    List<Outcome> answers = examiner.examineAll(controls);
    for (int i = 0; i < answers.size(); i++) {
      if (answers.get(i).failsLike(outcomes.get(positions.get(i)))) {
        blamed.set(positions.get(i), answers.get(i));
      }
    }
    return blamed;
  }

  /** Returns whether a case has several uses, all of one rule. */
  public static boolean repeatsOneRule(Trial trial) {
    return trial.uses().size() > 1 && trial.uses().stream().map(Use::rule).distinct().count() == 1;
  }

  /**
   * Most failures with several uses of a rule need only one, and must not hide those that need
   * more.
   */
  private Outcome withOneUse(Outcome outcome) {
    Trial trial = outcome.trial();
    if (!outcome.label().isDefect() || !repeatsOneRule(trial) || trial.schedule().isScenario()) {
      return outcome;
    }
    for (Use use : trial.uses()) {
      Sample alone = examiner.judge(trial.withUses(List.of(use)));
      if (alone.holds() == outcome.asked().holds()
          && outcome.asked().verdict().violations().containsAll(alone.verdict().violations())
          && examiner.admits(alone)
          && examiner.deadline().nanosLeftWithGrace() > 0) {
        Outcome again = examiner.examineAll(List.of(alone)).get(0);
        if (again.failsLike(outcome)) {
          return again;
        }
      }
    }
    return outcome;
  }

  /** A scheduler may check such a rule unasked, so a refusal without it would prove nothing. */
  public static boolean needsItsPlacementRule(Outcome outcome) {
    return outcome.label() == Label.OVER_FILTERING
        && !outcome.trial().schedule().isScenario()
        && outcome.trial().uses().stream().anyMatch(use -> use.rule().isPlacement());
  }

  private @Nullable Sample control(Outcome outcome) {
    Trial trial = outcome.trial();
    boolean brokeOwnConstraint =
        outcome.label() == Label.UNDER_FILTERING
            && !outcome.judged().holds()
            && !outcome.judged().verdict().first().use().rule().isCoreRule();
    if (!outcome.label().isDefect()
        || trial.uses().isEmpty()
        || trial.schedule().isScenario()
        || brokeOwnConstraint
        || needsItsPlacementRule(outcome)) {
      return null;
    }
    // Allocations that only a constraint calls for go with it.
    List<Step> steps =
        trial.schedule().steps().stream()
            .filter(step -> examiner.space().pinsAllocations() || !step.isAllocation())
            .toList();
    Sample bare = examiner.judge(new Trial(trial.schedule().withSteps(steps), List.of()));
    // A constraint that lifts a capacity makes a plan valid that is not so without it.
    boolean comparable =
        bare.holds()
            || outcome.asked().verdict().violations().containsAll(bare.verdict().violations());
    return comparable && examiner.space().refusal(bare.trial(), bare.verdict()) == null
        ? bare
        : null;
  }
}
