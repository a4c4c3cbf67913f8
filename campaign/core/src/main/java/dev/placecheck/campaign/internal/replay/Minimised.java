package dev.placecheck.campaign.internal.replay;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.shrink.TrialShrinker;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import org.jspecify.annotations.Nullable;

/**
 * The smallest form of a stored case.
 *
 * @param defect null if the scheduler plays no part, and the case only stays violated
 * @param minimal false if the shrinker's budget ran out
 */
public record Minimised(Case example, @Nullable Explanation defect, boolean minimal) {

  /**
   * Shrinks towards the scheduler's defect or, if the case shows none, towards its violation.
   *
   * @param origin how messages name the case
   * @throws BadInputException if it shows neither, or needs its names and may not keep them
   */
  public static Minimised of(Diagnoser diagnoser, Trial trial, String origin, boolean keepNames) {
    Examiner examiner = diagnoser.examiner();
    Sample sample = examiner.judge(trial);
    Outcome outcome = examiner.thorough().examineAndBlame(trial);
    Minimised result;
    if (outcome.label().isDefect()) {
      Diagnosis diagnosis = diagnoser.diagnose(outcome, any -> true, keepNames);
      if (diagnosis.standing() == Diagnosis.Standing.FLAKY) {
        throw new BadInputException(
            origin
                + ": the scheduler answers differently on a repeat, so the case cannot be shrunk\nReport it as flaky, as it is.");
      }
      result =
          new Minimised(
              diagnosis.example(),
              diagnosis.explanation(),
              diagnosis.standing() == Diagnosis.Standing.MINIMAL);
    } else if (outcome.label() == Label.TIMEOUT) {
      result = Hangs.shrink(examiner, diagnoser, outcome, origin, keepNames);
    } else if (!sample.holds()) {
      TrialShrinker.Result shrunk = Diagnoser.shrinkViolation(examiner.oracle(), sample, keepNames);
      result = new Minimised(shrunk.trial().toCase(), null, shrunk.minimal());
    } else {
      throw new BadInputException(
          origin + ": there is nothing to shrink: the case holds, and " + why(outcome));
    }
    if (!keepNames
        && !TrialShrinker.isAnonymous(
            examiner.oracle(),
            examiner.oracle().bind(result.example, origin),
            examiner.space().dialect())) {
      throw new BadInputException(
          origin
              + ": the failure goes away when the names are replaced\nAdd --keep-names, and read the output before you post it.");
    }
    return result;
  }

  private static String why(Outcome outcome) {
    if (outcome.answer() instanceof Answer.Unsupported unsupported) {
      return "the scheduler does not support it: "
          + unsupported.reason()
          + "\nTry another --scheduler.";
    }
    return "the scheduler agrees\nCheck --scheduler, --option and --mode.";
  }
}
