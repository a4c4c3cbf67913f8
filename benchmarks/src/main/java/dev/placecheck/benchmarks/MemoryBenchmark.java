package dev.placecheck.benchmarks;

import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.RunFolder;
import java.nio.file.Path;

/** Runs a million tests, many of them failing, in a small heap. */
final class MemoryBenchmark {
  private MemoryBenchmark() {}

  static void run() {
    Path out = Launcher.scratch("memory");
    double seconds =
        Figures.seconds(
            () ->
                Launcher.placecheck(
                    "-Xmx256m",
                    1,
                    "fuzz",
                    "lonely",
                    "--restriction",
                    "continuous",
                    "--tests",
                    "1000000",
                    "--seed",
                    "1",
                    "--out",
                    out.toString()));
    RunResult result = RunFolder.read(out);
    Figures.heading("heap", "tests", "failing", "findings", "seconds");
    Figures.row(
        "256 MB",
        (double) result.tests(),
        (double) result.findings().stream().mapToLong(Finding::count).sum(),
        result.findings().size(),
        seconds);
  }
}
