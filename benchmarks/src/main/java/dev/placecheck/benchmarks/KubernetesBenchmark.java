package dev.placecheck.benchmarks;

import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Mode;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/** Times the fetched Kubernetes on its six filters, with generation and without shrinking. */
final class KubernetesBenchmark {
  private static final List<String> RULES =
      List.of(
          "taintToleration",
          "nodeAffinity",
          "nodePorts",
          "nodeResourcesFit",
          "interPodAffinity",
          "podTopologySpread");

  private KubernetesBenchmark() {}

  static void run() {
    Figures.heading("what", "how many", "a second");
    // A VM that moves is not judged on its own node.
    time(
        "verdicts",
        Mode.PINNED,
        5,
        sample ->
            sample.trial().schedule().nodes().size()
                - (sample.trial().schedule().steps().get(0).kind() == ActionKind.MIGRATE ? 1 : 0));
    time("scenarios", Mode.SCENARIO, 1, sample -> 1);
  }

  private static void time(String what, Mode mode, int blocks, ToIntFunction<Sample> worth) {
    try (Bench bench = new Bench("kubernetes", Map.of(), mode)) {
      List<CaseSource> sources =
          bench.job(RULES, FuzzSettings.defaults(), 1, 0).sources(bench.examiner.space());
      ToLongFunction<List<Sample>> ask =
          samples ->
              bench.examiner.examineAll(samples).stream()
                  .filter(outcome -> outcome.label() == Label.SUCCESS || outcome.label().isDefect())
                  .map(Outcome::asked)
                  .mapToInt(worth)
                  .sum();
      // The first block starts the clusters.
      long warmUp = ask.applyAsLong(sources.get(0).block(0).samples());
      long[] count = {0};
      double seconds =
          Figures.seconds(
              () ->
                  count[0] =
                      sources.parallelStream()
                          .mapToLong(
                              source ->
                                  LongStream.rangeClosed(1, blocks)
                                      .map(block -> ask.applyAsLong(source.block(block).samples()))
                                      .sum())
                          .sum());
      Figures.row(what, Figures.text((double) count[0]) + ", after " + warmUp, count[0] / seconds);
    }
  }
}
