package dev.placecheck.benchmarks;

import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares a campaign with a shell loop that only runs the scheduler on the same inputs. */
final class ToolBenchmark {
  private static final int CASES = 100;
  private static final Pattern SCRIPT =
      Pattern.compile("(?s)(.*?)cd \"\\$\\(mktemp.*?cat >(\\S+) <<'END'\n(.*?)END\n([^\n]*)\n.*");

  private ToolBenchmark() {}

  static void run(String scheduler) {
    Figures.heading("scheduler", "bare, a second", "campaign, a second", "ratio");
    try (Bench bench = new Bench(scheduler, Map.of(), Mode.PINNED)) {
      Job job = bench.job(List.of("spread"), FuzzSettings.defaults(), 1, CASES);
      Path loop = writeLoop(bench, job.sources(bench.examiner.space()).get(0));
      double[] seconds =
          Figures.sideBySide(
              1,
              7,
              () ->
                  Launcher.run(
                      new ProcessBuilder("sh", "-e", loop.toString())
                          .directory(loop.resolveSibling(".").toFile()),
                      0),
              () -> bench.run(job, 1));
      Figures.row(scheduler, CASES / seconds[0], CASES / seconds[1], seconds[0] / seconds[1]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Takes the inputs from the exported scripts, less the work that a campaign does not ask for. */
  private static Path writeLoop(Bench bench, CaseSource source) throws IOException {
    Path folder =
        Files.createDirectories(Launcher.scratch(bench.setup.scheduler()).toAbsolutePath());
    StringBuilder loop = new StringBuilder();
    for (int i = 0; i < CASES; i++) {
      Question question =
          bench.examiner.question(
              source.block(i / Block.SIZE).samples().get(i % Block.SIZE).trial());
      Matcher parts =
          SCRIPT.matcher(bench.examiner.scheduler().export(question, true, "").orElseThrow());
      if (!parts.matches()) {
        throw new IllegalStateException("the exported script has another form");
      }
      String file = i + parts.group(2);
      Files.writeString(
          folder.resolve(file),
          parts.group(3).replaceFirst("validate-with=\"[^\"]*", "validate-with=\"none"));
      loop.append(i == 0 ? parts.group(1) : "")
          .append(parts.group(4).replace(parts.group(2), file).replace(" --simulate", ""))
          .append(" 2>errors\n");
    }
    return Files.writeString(folder.resolve("loop.sh"), loop);
  }
}
