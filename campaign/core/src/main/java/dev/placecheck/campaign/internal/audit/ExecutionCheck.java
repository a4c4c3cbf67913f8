package dev.placecheck.campaign.internal.audit;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.check.Check;
import dev.placecheck.campaign.internal.check.Evidence;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.execution.DeclaredPlan;
import dev.placecheck.oracle.internal.execution.Effort;
import dev.placecheck.oracle.internal.execution.LateActions;
import dev.placecheck.oracle.internal.execution.MissingDependency;
import dev.placecheck.oracle.internal.execution.StoppedStates;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import java.util.List;

/**
 * Lets the actions of a scheduler's valid plan run late, then stops the plan and asks the scheduler
 * to go on.
 */
public final class ExecutionCheck implements Check {
  private static final int STOPPED_STATES = 64;

  /** The seed is fixed, so that an outcome depends on its case alone. */
  private static final Effort EFFORT = new Effort(Effort.DEFAULT_BUDGET, 0);

  /** The plan's dependencies allow a timing that breaks a rule. */
  public record LateTiming(Schedule plan, MissingDependency missing) implements Evidence {
    @Override
    public String kind() {
      return "late actions";
    }

    @Override
    public String check() {
      return "execution";
    }

    @Override
    public Cause cause() {
      return Cause.MISSING_DEPENDENCY;
    }
  }

  /**
   * The scheduler goes wrong once its plan has stopped with the actions at those positions done.
   */
  public record FailedRecovery(Schedule plan, List<Integer> done) implements Evidence {
    @Override
    public String kind() {
      return "recovery";
    }

    @Override
    public String check() {
      return "recovery";
    }
  }

  @Override
  public Outcome review(Examiner before, Question question, Outcome outcome) {
    if (outcome.label() != Label.SUCCESS || !(outcome.answer() instanceof Answer.Planned planned)) {
      return outcome;
    }
    Trial returned = outcome.judged().trial();
    DeclaredPlan plan = DeclaredPlan.of(returned, planned.plan());
    List<MissingDependency> missing = LateActions.explore(before.oracle(), plan, EFFORT).missing();
    if (!missing.isEmpty()) {
      MissingDependency first = missing.get(0);
      Sample late = new Sample(first.retimed(), new Verdict(List.of(first.violation())));
      return new Outcome(
          outcome.asked(),
          Label.UNDER_FILTERING,
          planned,
          late,
          new LateTiming(returned.schedule(), first));
    }
    return Recovery.attempts(before, new StoppedStates(plan, EFFORT), STOPPED_STATES)
        .filter(
            attempt ->
                attempt.outcome().label().isDefect() || attempt.outcome().label() == Label.TIMEOUT)
        .findFirst()
        .map(
            attempt ->
                failed(
                    outcome.asked(),
                    attempt.outcome(),
                    new FailedRecovery(returned.schedule(), attempt.done())))
        .orElse(outcome);
  }

  private static Outcome failed(Sample asked, Outcome there, Evidence evidence) {
    return new Outcome(asked, there.label(), there.answer(), there.judged(), evidence);
  }
}
