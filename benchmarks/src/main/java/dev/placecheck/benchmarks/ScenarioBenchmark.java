package dev.placecheck.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.scheduler.Mode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Plays scenarios on the living reference: the correct one must raise no alarm, and each faulty one
 * must be caught.
 */
final class ScenarioBenchmark {
  private static final int SEEDS = 3;
  private static final int GIVE_UP = 1_000;
  private static final int CLEAN_OF_EACH_RULE = 3_400;
  private static final Pattern LISTED = Pattern.compile("`((?:queue|cache|eviction)-[\\w-]+)`");

  private ScenarioBenchmark() {}

  static void run() {
    List<List<Sample>> runs = new ArrayList<>();
    try (Bench bench = new Bench("reference", Map.of(), Mode.SCENARIO)) {
      RunResult clean =
          bench.run(bench.job(List.of(), FuzzSettings.defaults(), 1, CLEAN_OF_EACH_RULE));
      Figures.heading("scenarios", "a second", "woke a VM", "evicted", "findings");
      Figures.row(
          (double) clean.tests(),
          clean.tests() / clean.seconds(),
          (double) clean.counted(Playback.WOKE),
          (double) clean.counted(Playback.EVICTED),
          clean.findings().size());
      for (int seed = 1; seed <= SEEDS; seed++) {
        List<CaseSource> sources =
            bench
                .job(List.of(), FuzzSettings.defaults(), seed, GIVE_UP)
                .sources(bench.examiner.space());
        runs.add(
            LongStream.range(0, GIVE_UP / Block.SIZE)
                .parallel()
                .boxed()
                .flatMap(
                    block ->
                        sources.stream().flatMap(source -> source.block(block).samples().stream()))
                .toList());
      }
    }
    System.out.println();
    Figures.heading("fault", "scenarios to the first failure, on each seed");
    for (String fault : faults()) {
      try (Bench bench = new Bench("reference", Map.of("fault", fault), Mode.SCENARIO)) {
        Figures.row(
            "`" + fault + "`",
            runs.stream()
                .map(samples -> firstFailure(bench.examiner, samples))
                .collect(joining(", ")));
      }
    }
  }

  private static String firstFailure(Examiner examiner, List<Sample> samples) {
    for (int from = 0; from < samples.size(); from += Block.SIZE) {
      List<Outcome> outcomes =
          examiner.examineAll(samples.subList(from, Math.min(samples.size(), from + Block.SIZE)));
      OptionalInt failed =
          IntStream.range(0, outcomes.size())
              .filter(i -> outcomes.get(i).label().isDefect())
              .findFirst();
      if (failed.isPresent()) {
        return Integer.toString(from + failed.getAsInt() + 1);
      }
    }
    return "missed";
  }

  private static List<String> faults() {
    try {
      return LISTED
          .matcher(Files.readString(Path.of("scheduler-adapter/faulty/README.md")))
          .results()
          .map(listed -> listed.group(1))
          .distinct()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
