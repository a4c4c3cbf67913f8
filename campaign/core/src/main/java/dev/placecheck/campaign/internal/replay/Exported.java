package dev.placecheck.campaign.internal.replay;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.RefusalCheck;
import dev.placecheck.campaign.internal.explain.Narrator;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;

/**
 * A test that needs only the scheduler.
 *
 * @param failsToday whether the scheduler is wrong on the case now
 */
public record Exported(String source, boolean failsToday) {

  /** Has the adapter write the test, or throws a {@link BadInputException}. */
  public static Exported of(Examiner examiner, Narrator narrator, Trial trial, String origin) {
    Outcome outcome = examiner.examine(examiner.judge(trial));
    if (outcome.answer() instanceof Answer.Unsupported unsupported) {
      throw new BadInputException(
          origin
              + ": the scheduler does not support the case: "
              + unsupported.reason()
              + "\nTry another --scheduler.");
    }
    boolean defect = outcome.label().isDefect();
    if (!trial.schedule().isScenario()
        && (!(outcome.isOfTheSpec() || outcome.evidence() instanceof RefusalCheck.Overlooked)
            || (!defect && !outcome.asked().holds() && !examiner.givesThePlan()))) {
      throw new BadInputException(
          origin
              + ": no test on the scheduler's answer alone shows this case\nSend the case file and the output of 'placecheck replay' instead.");
    }
    boolean allowed = outcome.label() != Label.UNDER_FILTERING && outcome.asked().holds();
    String summary = narrator.explain(examiner.oracle(), examiner.mode(), outcome).sentence();
    return new Exported(
        examiner
            .scheduler()
            .export(examiner.question(outcome.asked().trial()), allowed, summary)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "this scheduler's adapter exports no tests\nSend the case file and the output of 'placecheck replay' instead.")),
        defect || outcome.label() == Label.TIMEOUT);
  }
}
