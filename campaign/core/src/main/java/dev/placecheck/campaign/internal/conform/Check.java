package dev.placecheck.campaign.internal.conform;

import dev.placecheck.model.Case;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an adapter must get right.
 *
 * @param claim what holds of a good adapter
 * @param detail what was seen instead, then advice on the next line; empty if it passed
 * @param example a case that shows it
 */
public record Check(String claim, Status status, String detail, @Nullable Case example) {
  /** How it went. A note may be about the scheduler as well as the adapter, and fails nothing. */
  public enum Status {
    OK,
    NOTE,
    FAILED
  }

  static Check passed(String claim) {
    return new Check(claim, Status.OK, "", null);
  }

  static Check failed(String claim, String detail, @Nullable Case example) {
    return new Check(claim, Status.FAILED, detail, example);
  }

  public boolean hasFailed() {
    return status == Status.FAILED;
  }
}
