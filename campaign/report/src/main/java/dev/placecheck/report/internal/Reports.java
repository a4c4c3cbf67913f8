package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.AtomicFiles;
import dev.placecheck.campaign.internal.store.RunFolder;
import java.nio.file.Path;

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
    Path path = folder.path();
    AtomicFiles.write(path.resolve("report.html"), HtmlReport.render(result, history, path));
    AtomicFiles.write(path.resolve("junit.xml"), JunitXml.render(result, history, path));
  }
}
