package dev.placecheck.benchmarks;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.generate.Generator;
import dev.placecheck.scheduler.Mode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Counts the tests that it takes to catch each faulty variant of the reference scheduler. */
final class PowerBenchmark {
  private static final int SEEDS = 20;
  private static final int PROMISED = 1_000;
  private static final int GIVE_UP = 3_000;
  private static final Pattern LISTED =
      Pattern.compile("\\| `(\\w+-[\\w-]+)` \\| [\\w-]+ \\| (yes|no) \\|");

  private PowerBenchmark() {}

  static void run() {
    FuzzSettings.Builder plain = new FuzzSettings.Builder();
    plain.uniform = true;
    List<Double> gains = new ArrayList<>();
    List<Double> narrowGains = new ArrayList<>();
    long fewestSeeds = SEEDS;
    Figures.heading("fault", "narrow", "default", "uniform", "seeds within 1,000");
    for (MatchResult listed : faults()) {
      String fault = listed.group(1);
      boolean narrow = listed.group(2).equals("yes");
      try (Bench bench =
          new Bench("reference", Map.of("fault", fault, "placement", "true"), Mode.PINNED)) {
        double[] steered = testsToFirstFailure(bench, fault, FuzzSettings.defaults());
        double median = Figures.median(Arrays.stream(steered));
        double uniform =
            Figures.median(Arrays.stream(testsToFirstFailure(bench, fault, plain.build())));
        long seeds = Arrays.stream(steered).filter(tests -> tests <= PROMISED).count();
        Figures.row(
            "`" + fault + "`",
            narrow ? "yes" : "",
            median,
            (uniform >= GIVE_UP ? "≥ " : "") + Figures.text(uniform),
            seeds);
        fewestSeeds = Math.min(fewestSeeds, seeds);
        gains.add(Math.log(uniform / median));
        if (narrow) {
          narrowGains.add(Math.log(uniform / median));
        }
      }
    }
    System.out.println(
        "\nFewest seeds within 1,000 tests: "
            + fewestSeeds
            + " (target: 19). Over all "
            + gains.size()
            + " faults uniform generation needs "
            + geometricMean(gains)
            + " times as many tests; over the "
            + narrowGains.size()
            + " narrow ones, "
            + geometricMean(narrowGains)
            + " times (target: 5).");
  }

  private static String geometricMean(List<Double> logarithms) {
    return Figures.text(
        Math.exp(logarithms.stream().mapToDouble(each -> each).average().orElse(Double.NaN)));
  }

  /**
   * Reads the documented list, which the faults' own tests hold to the code: their classes need
   * another Choco than this JVM's.
   */
  static List<MatchResult> faults() {
    try {
      return LISTED
          .matcher(Files.readString(Path.of("scheduler-adapter/faulty/README.md")))
          .results()
          .filter(listed -> listed.group(1).matches(System.getProperty("faults", ".*")))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static double[] testsToFirstFailure(Bench bench, String fault, FuzzSettings settings) {
    String constraint = fault.substring(0, fault.indexOf('-'));
    return IntStream.rangeClosed(1, SEEDS)
        .parallel()
        .mapToDouble(
            seed ->
                firstFailure(
                    bench.examiner,
                    Generator.repeating(bench.examiner.space(), constraint, settings, seed)))
        .toArray();
  }

  private static int firstFailure(Examiner examiner, Generator generator) {
    int tests = 0;
    while (tests < GIVE_UP) {
      for (Outcome outcome : examiner.examineAll(generator.block(tests / Block.SIZE).samples())) {
        tests++;
        if (outcome.label().isDefect()) {
          return tests;
        }
      }
    }
    return tests;
  }
}
