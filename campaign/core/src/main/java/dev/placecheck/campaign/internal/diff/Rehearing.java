package dev.placecheck.campaign.internal.diff;

import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.label.Aftermath;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.campaign.internal.label.Outcome;
import dev.placecheck.campaign.internal.replay.Conclusion;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import org.jspecify.annotations.Nullable;

/**
 * What the sides say to a saved case.
 *
 * @param difference null unless they differ
 * @param unanswered why they could not be compared, or null if they could
 */
public record Rehearing(Mode mode, @Nullable Difference difference, @Nullable String unanswered) {
  /** Asks every side, and shrinks nothing. */
  public static Rehearing of(Oracle oracle, Panel panel, Mode mode, Trial trial) {
    CrossExamination crossExamination = panel.crossExamination(oracle, panel.lineup(mode));
    Examiner examiner = crossExamination.examiner();
    Outcome outcome = examiner.examine(examiner.judge(trial));
    if (outcome.label().isDefect()) {
      Finding finding = new Finding(new Diagnoser(examiner).asItIs(outcome), 1);
      return new Rehearing(
          mode, Difference.of(finding, mode, crossExamination.hasFormulas(trial)), null);
    }
    Aftermath aftermath = outcome.aftermath();
    if (outcome.answer() instanceof Answer.Unsupported unsupported) {
      return new Rehearing(
          mode,
          null,
          (aftermath == null ? "outside the shared dialect: " : "") + unsupported.reason());
    }
    return new Rehearing(mode, null, aftermath == null ? null : aftermath.deed());
  }

  public Conclusion conclusion() {
    return difference != null
        ? Conclusion.FINDINGS
        : unanswered != null ? Conclusion.INCONCLUSIVE : Conclusion.NOTHING_FOUND;
  }
}
