package dev.placecheck.campaign.internal.fit;

import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.fuzzer.internal.fit.Draft;
import dev.placecheck.oracle.internal.Rule;

/**
 * The formula that is nearest to what a scheduler enforces, in one restriction.
 *
 * @param cases that the scheduler accepted or refused for this rule's sake
 * @param bothVerdicts whether the spec allows some of those and forbids some
 * @param errorsOfTheSpec among those cases
 * @param errors of the draft, among them
 * @param confirmedOn how many of them the search had not seen, if the draft agrees with them all
 * @param setAside the cases that crashed, got no answer, or were refused without the rule too
 * @param unanswered those of them that crashed or got no answer
 */
public record Fit(
    Rule original,
    Draft draft,
    int cases,
    boolean bothVerdicts,
    int errorsOfTheSpec,
    int errors,
    int confirmedOn,
    int setAside,
    int unanswered) {
  public boolean isChanged() {
    return !draft.changes().isEmpty();
  }

  /**
   * Returns whether the spec may seem right only for want of answers: as in a campaign, over a
   * tenth are missing.
   */
  public boolean hidesTooMuch() {
    return !isChanged() && unanswered * 10L > cases + setAside;
  }

  public Conclusion conclusion() {
    return errors > 0 || confirmedOn == 0 || !bothVerdicts || hidesTooMuch()
        ? Conclusion.INCONCLUSIVE
        : isChanged() ? Conclusion.FINDINGS : Conclusion.NOTHING_FOUND;
  }
}
