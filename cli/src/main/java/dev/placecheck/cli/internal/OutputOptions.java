package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.nightly.Comparison;
import dev.placecheck.campaign.internal.replay.Conclusion;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.ReportJson;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.BadInputException;
import dev.placecheck.report.internal.BaselineReports;
import dev.placecheck.report.internal.PlainText;
import dev.placecheck.report.internal.Reports;
import dev.placecheck.report.internal.SummaryText;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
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

  Path folder() {
    return out == null ? RunFolder.newFolderUnder(DEFAULT_PARENT) : out;
  }

  RunFolder open(boolean resume) {
    return resume ? RunFolder.toResume(folder()) : RunFolder.unused(folder());
  }

  void checkResumable(boolean resume) {
    if (resume && out == null) {
      throw new BadInputException("--resume needs the folder of the run\nAdd --out DIR.");
    }
  }

  /** Starts the results of one campaign among several. */
  void heading(String campaign, PrintWriter stdout) {
    if (!json) {
      stdout.println("== " + campaign);
    }
  }

  /** Writes the reports, and prints the results. */
  Conclusion finish(RunFolder folder, RunResult result, PrintWriter stdout) {
    Reports.write(folder, result);
    stdout.print(
        json
            ? ReportJson.write(result, result.findings())
            : text(folder, result, result.findings(), ""));
    stdout.flush();
    return Conclusion.of(result);
  }

  /** Likewise against a baseline, where only new and returned findings are explained. */
  Conclusion finish(RunFolder folder, Comparison comparison, boolean record, PrintWriter stdout) {
    BaselineReports.write(folder, comparison);
    if (record) {
      comparison.baseline().record(comparison);
    }
    String changes = BaselineReports.text(comparison) + howToAccept(folder, comparison);
    stdout.print(
        json
            ? comparison.reportJson()
            : text(folder, comparison.result(), comparison.alarming(), changes));
    stdout.flush();
    return comparison.conclusion();
  }

  private static String howToAccept(RunFolder folder, Comparison comparison) {
    List<String> command =
        List.of(
            "placecheck",
            "accept",
            folder.path().toString(),
            "--baseline",
            comparison.baseline().root().toString());
    return comparison.alarming().isEmpty()
        ? ""
        : "To accept them: " + PlainText.line(PlainText.command(command)) + "\n";
  }

  private static String text(
      RunFolder folder, RunResult result, List<Finding> explained, String changes) {
    return SummaryText.findings(result.job().setup(), explained, folder.path())
        + SummaryText.of(result, folder.path())
        + changes
        + "Report: "
        + PlainText.line(folder.path().resolve("report.html").toString())
        + "\n";
  }
}
