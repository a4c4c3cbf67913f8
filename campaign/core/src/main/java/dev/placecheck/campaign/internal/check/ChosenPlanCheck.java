package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import java.time.Duration;

/** The spec's verdict in free mode, where the scheduler chooses the plan. */
final class ChosenPlanCheck extends SpecCheck {
  private static final int SHORTER_WITHOUT_WITNESS = 5;

  @Override
  boolean givesThePlan() {
    return false;
  }

  /**
   * With no valid plan as a witness there may be no solution, which a solver can take ages to
   * prove, to no purpose.
   */
  @Override
  Question question(Sample sample, Duration timeLimit) {
    return Question.of(
        Mode.FREE,
        sample.trial().toCase(),
        sample.holds() ? timeLimit : timeLimit.dividedBy(SHORTER_WITHOUT_WITNESS));
  }

  /** A constraint whose formula is only {@code true} is left to the checks that need no spec. */
  @Override
  boolean isProof(Examiner examiner, Trial valid) {
    return !examiner.space().dialect().claims().complete() || examiner.formulas().cover(valid);
  }

  @Override
  Question withTimeLimit(Question question, Duration timeLimit) {
    return Question.free(question.problem(), question.goal(), timeLimit);
  }

  @Override
  Outcome judgeAssent(Space space, Question question, Outcome outcome) {
    Sample asked = outcome.asked();
    if (!(outcome.answer() instanceof Answer.Planned planned)) {
      return crash(asked, "no plan", "it answered yes, but a free question needs a plan");
    }
    Outcome judged = judgeReturned(space, asked, question, planned);
    return judged.label() != Label.SUCCESS
            || reaches(question.problem().withPlan(planned.plan()), question.goal())
        ? judged
        : crash(asked, "a plan that misses the target states", Namer.describe(planned.plan()));
  }

  private static boolean reaches(Case returned, Goal goal) {
    Goal reached = Goal.reachedBy(returned);
    return reached.vms().equals(goal.vms())
        && goal.nodes().entrySet().stream()
            .allMatch(
                node ->
                    goal.openNodes().contains(node.getKey())
                        || reached.nodes().get(node.getKey()) == node.getValue());
  }
}
