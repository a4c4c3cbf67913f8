package dev.placecheck.campaign.internal.audit;

import dev.placecheck.campaign.internal.label.Audit;
import org.jspecify.annotations.Nullable;

/** Chooses the audit of a run. */
public final class Audits {
  private Audits() {}

  /** Returns the audit of late and stopped executions. */
  public static @Nullable Audit ofExecutions() {
    return null;
  }
}
