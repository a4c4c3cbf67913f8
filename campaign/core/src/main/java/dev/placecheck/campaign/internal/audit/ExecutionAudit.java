package dev.placecheck.campaign.internal.audit;

import dev.placecheck.campaign.internal.label.Aftermath;
import dev.placecheck.campaign.internal.label.Audit;
import dev.placecheck.campaign.internal.label.Cause;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.campaign.internal.label.Outcome;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.execution.DeclaredPlan;
import dev.placecheck.oracle.internal.execution.Effort;
import dev.placecheck.oracle.internal.execution.LateActions;
import dev.placecheck.oracle.internal.execution.MissingDependency;
import dev.placecheck.oracle.internal.execution.StoppedStates;
import dev.placecheck.scheduler.Answer;
import java.util.List;

/**
 * Lets the actions of a scheduler's valid plan run late, then stops the plan and asks the scheduler
 * to go on.
 */
public final class ExecutionAudit implements Audit {
  static final int STOPPED_STATES = 64;

  /** The seed is fixed, so that an outcome depends on its case alone. */
  private static final Effort EFFORT = new Effort(Effort.DEFAULT_BUDGET, 0);

  @Override
  public Outcome review(Examiner plain, Outcome outcome) {
    if (!(outcome.answer() instanceof Answer.Planned planned)) {
      return outcome;
    }
    Trial returned = outcome.judged().trial();
    DeclaredPlan plan = DeclaredPlan.of(returned, planned.plan());
    PlanWords words = new PlanWords(returned.scenario());
    List<MissingDependency> missing = LateActions.explore(plain.oracle(), plan, EFFORT).missing();
    if (!missing.isEmpty()) {
      MissingDependency first = missing.get(0);
      return new Outcome(
          outcome.asked(),
          Label.UNDER_FILTERING,
          planned,
          new Sample(first.retimed(), new Verdict(List.of(first.violation()))),
          new Aftermath(
              "late actions",
              Cause.MISSING_DEPENDENCY,
              "the dependencies of the scheduler's plan allow this timing",
              words.advice(first)));
    }
    return Recovery.attempts(plain, new StoppedStates(plan, EFFORT), STOPPED_STATES)
        .filter(
            attempt ->
                attempt.outcome().label().isDefect() || attempt.outcome().label() == Label.TIMEOUT)
        .findFirst()
        .map(attempt -> failedRecovery(outcome.asked(), attempt, words))
        .orElse(outcome);
  }

  private static Outcome failedRecovery(Sample asked, Recovery.Attempt attempt, PlanWords words) {
    Outcome there = attempt.outcome();
    String deed =
        switch (there.label()) {
          case OVER_FILTERING -> "found no solution";
          case UNDER_FILTERING -> "returned this plan";
          case TIMEOUT -> "did not answer in time";
          default -> "crashed";
        };
    return new Outcome(
        asked,
        there.label(),
        there.answer(),
        there.judged(),
        new Aftermath(
            "recovery",
            null,
            "the scheduler "
                + deed
                + " once its first plan had stopped "
                + words.stop(attempt.done()),
            ""));
  }
}
