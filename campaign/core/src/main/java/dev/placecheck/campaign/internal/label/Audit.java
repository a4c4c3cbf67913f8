package dev.placecheck.campaign.internal.label;

import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Mode;
import java.util.List;

/** A second look at an outcome, which may find more than the oracle's verdict on one plan can. */
public interface Audit {
  /** Returns whether to review it; by default, a valid plan that the scheduler chose freely. */
  default boolean wants(Mode mode, Outcome outcome) {
    return mode == Mode.FREE && outcome.label() == Label.SUCCESS && outcome.returned() != null;
  }

  /**
   * Returns the outcome to count instead; a defect of the audit's own has an {@link Aftermath}.
   *
   * @param plain the same examiner, without the audit
   */
  Outcome review(Examiner plain, Outcome outcome);

  /** Returns the outcomes to count instead of a batch, in its order. */
  default List<Outcome> reviewAll(Examiner plain, List<Outcome> outcomes) {
    return outcomes.stream()
        .map(outcome -> wants(plain.mode(), outcome) ? review(plain, outcome) : outcome)
        .toList();
  }
}
