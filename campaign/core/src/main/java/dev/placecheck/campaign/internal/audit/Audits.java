package dev.placecheck.campaign.internal.audit;

import dev.placecheck.campaign.internal.label.Audit;

/** Chooses the audit of a run. */
public final class Audits {
  private Audits() {}

  /** Returns the audit of late and stopped executions. */
  public static Audit ofExecutions() {
    return new ExecutionAudit();
  }
}
