package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Excuses a "no solution" that goes away without the rules for which the scheduler is documented to
 * miss solutions.
 */
public final class BestEffortCheck implements Check {
  @Override
  public Outcome review(Examiner before, Question question, Outcome outcome) {
    return isExcused(before, outcome)
        ? new Outcome(
            outcome.asked(),
            Label.SUCCESS,
            outcome.answer(),
            null,
            new RefusalCheck.ByDesign(
                "best effort: "
                    + String.join(
                        ", ", new TreeSet<>(before.space().dialect().claims().bestEffort()))))
        : outcome;
  }

  /** Asks again without those rules, if the outcome is a wrong refusal of a case that has some. */
  public static boolean isExcused(Examiner examiner, Outcome outcome) {
    if (outcome.label() != Label.OVER_FILTERING || examiner.givesThePlan()) {
      return false;
    }
    Trial eased = eased(examiner.space(), outcome.trial());
    return !eased.equals(outcome.trial())
        && !(examiner.onThatCaseAlone().examine(examiner.judge(eased)).answer()
            instanceof Answer.Refused);
  }

  private static Trial eased(Space space, Trial trial) {
    Predicate<Use> bestEffort =
        use ->
            space.dialect().claims().bestEffort().stream()
                .anyMatch(use.rule().name()::equalsIgnoreCase);
    Trial fewer = trial.withUses(trial.uses().stream().filter(bestEffort.negate()).toList());
    return space.oracle().coreRules().stream().noneMatch(bestEffort)
        ? fewer
        : fewer.with(
            trial.schedule().mapNodes(node -> node.mapCapacity(any -> NodeSetup.UNLIMITED)));
  }
}
