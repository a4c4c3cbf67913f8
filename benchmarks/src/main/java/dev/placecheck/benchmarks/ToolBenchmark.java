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
import java.util.stream.Stream;

/** Compares a campaign with a shell loop that only runs the scheduler on the same inputs. */
final class ToolBenchmark {
  private static final int CASES = 200;
  private static final int WARM_UPS = 2;
  private static final int ROUNDS = 8;
  private static final Pattern SCRIPT =
      Pattern.compile("(?s)(.*?)cd \"\\$\\(mktemp.*?cat >(\\S+) <<'END'\n(.*?)END\n([^\n]*)\n.*");

  private ToolBenchmark() {}

  static void run(String scheduler) {
    Figures.heading("scheduler", "bare, a CPU second", "campaign, a CPU second", "ratio");
    try (Bench bench = new Bench(scheduler, Map.of(), Mode.PINNED)) {
      Job job = bench.job(List.of("spread"), FuzzSettings.defaults(), 1, CASES);
      Path loop = writeLoop(bench, job.sources(bench.examiner.space()).get(0));
      double bare = 0;
      double campaign = 0;
      for (int round = -WARM_UPS; round < ROUNDS; round++) {
        double start = cpuSeconds();
        Launcher.run(
            new ProcessBuilder("sh", "-e", loop.toString())
                .directory(loop.resolveSibling(".").toFile()),
            0);
        double middle = cpuSeconds();
        bench.run(job, 1);
        if (round >= 0) {
          bare += middle - start;
          campaign += cpuSeconds() - middle;
        }
      }
      Figures.row(scheduler, CASES * ROUNDS / bare, CASES * ROUNDS / campaign, bare / campaign);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the time of this JVM and of the processes that have ended under it. Linux counts
   * hundredths.
   */
  private static double cpuSeconds() throws IOException {
    String stat = Files.readString(Path.of("/proc/self/stat"));
    return Stream.of(stat.substring(stat.lastIndexOf(')') + 2).split(" "))
            .skip(11)
            .limit(4)
            .mapToLong(Long::parseLong)
            .sum()
        / 100.0;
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
          .append(
              parts
                  .group(4)
                  .replace(parts.group(2), file)
                  .replace(" --simulate", "")
                  .replaceAll("graph.xml|output", "/dev/null"))
          .append(" 2>&1\n");
    }
    return Files.writeString(folder.resolve("loop.sh"), loop);
  }
}
