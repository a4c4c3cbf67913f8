package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.RunFolder;

/** Writes the reports that people and CI servers read. */
public final class Reports {
  private Reports() {}

  /** Saves a run's results, and all its reports, in its folder. */
  public static void write(RunFolder folder, RunResult result) {
    folder.save(result);
  }
}
