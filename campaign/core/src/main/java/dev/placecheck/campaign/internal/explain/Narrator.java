package dev.placecheck.campaign.internal.explain;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.internal.Remarking;
import java.util.List;

/**
 * Puts an outcome into words; the reports have the one that people read. A run stores what it says,
 * since merging and accepting have no specs at hand.
 */
public interface Narrator {
  /** For a caller that only counts. */
  Narrator SILENT =
      (oracle, mode, outcome) ->
          new Explanation(
              "",
              List.of(),
              new Timeline(0, List.of(), List.of(), List.of()),
              null,
              "",
              List.of(),
              List.of(),
              outcome.evidence() instanceof Replies replies ? replies.alone() : null);

  Explanation explain(Oracle oracle, Mode mode, Outcome outcome);

  /**
   * Adds the places that a defect points to, and the scheduler's log. One that only counts adds
   * none.
   */
  default Explanation traced(Examiner examiner, Outcome defect, Explanation plain) {
    return plain;
  }

  /**
   * Explains an outcome with a defect's suspects and what the adapter has to remark on it, for
   * which it may ask again.
   */
  default Explanation remarked(Examiner examiner, Outcome outcome) {
    Explanation plain = explain(examiner.oracle(), examiner.mode(), outcome);
    if (!outcome.label().isDefect()) {
      return plain;
    }
    return traced(
        examiner,
        outcome,
        outcome.isOfTheSpec() && examiner.scheduler() instanceof Remarking adapter
            ? plain.with(adapter.remarksOn(examiner.question(outcome.trial()), outcome.answer()))
            : plain);
  }
}
