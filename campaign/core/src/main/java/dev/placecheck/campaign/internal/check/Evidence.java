package dev.placecheck.campaign.internal.check;

import dev.placecheck.model.Label;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link Check} holds against an answer, as data. Reports put it into words. */
public interface Evidence {
  /** The spec's own verdict, which the outcome itself holds. */
  Evidence VERDICT = () -> "";

  /** Returns a few fixed words that tell one such defect from another. Ids hash them. */
  String kind();

  /** Returns the name of its check, which reports give. */
  default String check() {
    return "spec";
  }

  /** Returns what is held against the one scheduler that is blamed, where several were compared. */
  default Evidence ofTheBlamed() {
    return this;
  }

  /** Returns the cause, or null to have it found by experiments. */
  default @Nullable Cause cause() {
    return null;
  }

  /** Returns the id of a finding that has this evidence and that signature. */
  default String findingId(String signature, Label label) {
    return signature;
  }

  /** Returns the names of the campaign's counters that this case adds to. */
  default List<String> counters() {
    return List.of();
  }
}
