package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.search.PlanSearch;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Cost;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Question;
import java.util.Optional;

/** Holds a scheduler that claims an optimum to it, by looking for a valid plan that costs less. */
public record OptimumCheck(Cost cost) implements Check {
  /** Each cheaper plan is a new bound, so that the one that is shown is near the best. */
  private static final int ROUNDS = 3;

  /** A valid plan that costs less than the scheduler's. */
  public record Cheaper(String cost, long own, Sample plan, long least) implements Evidence {
    @Override
    public String kind() {
      return "cheaper by " + cost;
    }

    @Override
    public String check() {
      return "optimum";
    }

    @Override
    public Cause cause() {
      return Cause.UNKNOWN;
    }
  }

  @Override
  public Outcome review(Examiner before, Question question, Outcome outcome) {
    Sample returned = outcome.returned();
    if (returned == null
        || outcome.label() != Label.SUCCESS
        || !before.formulas().cover(returned.trial())) {
      return outcome;
    }
    // The asked plan has the durations that the scheduler was given, unless the question is not of
    // that plan.
    Trial start =
        Goal.reachedBy(outcome.trial().toCase()).equals(question.goal())
            ? outcome.trial()
            : returned.trial();
    long own = cost.of(returned.trial());
    Cheaper best = null;
    for (int round = 0; round < ROUNDS; round++) {
      long bound = best == null ? own : best.least();
      Optional<Sample> plan =
          new PlanSearch(before.space(), start, before.searchBudget())
              .where(other -> cost.of(other) < bound && hasDurationsOf(question.goal(), other))
              .run()
              .plan()
              .filter(found -> isWithinReach(before, found));
      if (plan.isEmpty()) {
        break;
      }
      best = new Cheaper(cost.name(), own, plan.get(), cost.of(plan.get().trial()));
    }
    return best == null
        ? outcome
        : new Outcome(outcome.asked(), Label.WRONG_CHOICE, outcome.answer(), returned, best);
  }

  private static boolean hasDurationsOf(Goal goal, Trial plan) {
    return plan.schedule().steps().stream()
        .filter(Step::movesVm)
        .allMatch(
            step ->
                goal.vmDurations().getOrDefault(plan.schedule().vms().get(step.subject()).id(), 1L)
                    == step.duration());
  }

  /**
   * A plan that the scheduler refuses when it is pinned shows over-filtering, which is another
   * defect.
   */
  private static boolean isWithinReach(Examiner examiner, Sample plan) {
    return examiner
        .pinned()
        .map(pinned -> pinned.examine(plan).label() == Label.SUCCESS)
        .orElse(true);
  }
}
