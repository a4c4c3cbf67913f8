package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.replay.Conclusion;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.ReportJson;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.report.internal.PlainText;
import dev.placecheck.report.internal.Reports;
import dev.placecheck.report.internal.SummaryText;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a run's results go. */
final class OutputOptions {
  private static final Path DEFAULT_PARENT = Path.of("placecheck-out");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where results go; a new folder under placecheck-out by default.")
  @Nullable Path out;

  @Option(names = "--json", description = "Prints report.json in place of the text.")
  boolean json;

  RunFolder open(boolean resume) {
    return out == null
        ? RunFolder.under(DEFAULT_PARENT)
        : resume ? RunFolder.toResume(out) : RunFolder.unused(out);
  }

  /** Writes the reports, prints the results, and returns the exit code. */
  int finish(RunFolder folder, RunResult result, PrintWriter stdout) {
    Reports.write(folder, result);
    if (json) {
      stdout.print(ReportJson.write(result, result.findings()));
    } else {
      stdout.print(SummaryText.findings(result.job().setup(), result.findings(), folder.path()));
      stdout.print(SummaryText.of(result, folder.path()));
      stdout.println("Report: " + PlainText.line(folder.path().resolve("report.html").toString()));
    }
    return ExitCode.of(Conclusion.of(result));
  }
}
