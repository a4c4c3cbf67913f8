package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.AtomicFiles;
import dev.placecheck.campaign.internal.store.RunFolder;
import java.util.Map;

/** Writes the reports that people and CI servers read. */
public final class Reports {
  private Reports() {}

  /** Saves a run's results, and all its reports, in its folder. */
  public static void write(RunFolder folder, RunResult result) {
    write(folder, result, History.NONE);
  }

  /** Likewise, and marks each finding with its status. */
  public static void write(RunFolder folder, RunResult result, History history) {
    folder.save(result);
    AtomicFiles.write(
        folder.path().resolve("report.html"),
        Templates.render(
            "page",
            Map.of(
                "title",
                "placecheck",
                "text",
                SummaryText.findings(result.job().setup(), result.findings(), folder.path())
                    + SummaryText.of(result, folder.path()))));
  }
}
