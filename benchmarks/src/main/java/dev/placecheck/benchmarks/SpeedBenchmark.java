package dev.placecheck.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.placecheck.btrplace.BtrPlaceAdapter;
import dev.placecheck.btrplace.internal.StagedScheduler;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.model.Restriction;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Compares campaigns with BtrPlace alone, on the same cases, warm and side by side. */
final class SpeedBenchmark {
  private static final int CASES = 10_000;
  private static final int LONG_CAMPAIGN = 100_000;
  private static final int WARM_UPS = 4;
  private static final int ROUNDS = 7;
  private static final List<String> CLEAN = List.of("spread");

  private SpeedBenchmark() {}

  static void run() {
    try (Bench bench = Bench.btrplace();
        Scheduler bare = new BtrPlaceAdapter().open(new SchedulerSettings(null, Map.of()))) {
      List<Map<String, Double>> columns =
          List.of(measure(bench, bare, 2, 2), measure(bench, bare, 10, 3));
      Figures.heading("discrete `spread`", "2 VMs × 2 nodes", "10 VMs × 3 nodes");
      columns
          .get(0)
          .forEach(
              (name, small) -> Figures.row(name, small, requireNonNull(columns.get(1).get(name))));
    }
  }

  private static Map<String, Double> measure(Bench bench, Scheduler bare, int vms, int nodes) {
    Job job = bench.job(CLEAN, Bench.sized(vms, nodes, Restriction.DISCRETE), 1, CASES);
    CaseSource source = job.sources(bench.examiner.space()).get(0);
    List<Question> questions =
        job.samples(source).map(sample -> bench.examiner.question(sample.trial())).toList();
    double[] seconds =
        Figures.sideBySide(
            WARM_UPS,
            ROUNDS,
            solveAlone((StagedScheduler<?, ?>) bare, questions),
            () -> questions.forEach(bare::ask),
            () -> IntStream.range(0, CASES / Block.SIZE).forEach(source::block),
            () -> bench.run(job, 1),
            () -> bench.run(job, 2),
            () -> questions.parallelStream().forEach(bare::ask),
            () -> bench.run(job));
    Map<String, Double> figures = new LinkedHashMap<>();
    List<String> names =
        List.of(
            "bare `solve()`",
            "bare adapter",
            "generating and judging",
            "campaign, one thread",
            "campaign, two threads",
            "bare adapter, all cores",
            "campaign, all cores");
    for (int i = 0; i < seconds.length; i++) {
      figures.put(names.get(i) + ", cases a second", CASES / seconds[i]);
    }
    figures.put("campaign over bare adapter, one thread", seconds[1] / seconds[3]);
    figures.put("campaign over bare adapter, all cores (target ≥ 0.85)", seconds[5] / seconds[6]);
    figures.put("translation over `solve()` (target ≤ 0.15)", seconds[1] / seconds[0] - 1);
    figures.put("two threads over one (target ≥ 1.5)", seconds[3] / seconds[4]);
    figures.put("generating and judging over `solve()` (target ≥ 5)", seconds[0] / seconds[2]);
    measureFailing(bench, job, figures);
    return figures;
  }

  private static <I> Runnable solveAlone(
      StagedScheduler<I, ?> scheduler, List<Question> questions) {
    List<I> instances = questions.stream().map(scheduler::build).toList();
    return () -> instances.forEach(scheduler::solve);
  }

  private static void measureFailing(Bench bench, Job clean, Map<String, Double> figures) {
    FuzzSettings settings =
        Bench.sized(
            (int) requireNonNull(clean.settings().vms()).max(),
            (int) requireNonNull(clean.settings().nodes()).max(),
            null);
    RunResult failing = bench.run(bench.job(List.of("precedence"), settings, 1, LONG_CAMPAIGN), 1);
    RunResult passing = bench.run(bench.job(CLEAN, clean.settings(), 1, LONG_CAMPAIGN), 1);
    figures.put(
        "share of `precedence` cases that fail",
        failing.findings().stream().mapToDouble(Finding::count).sum() / LONG_CAMPAIGN);
    figures.put(
        "its rate over the clean one's, in 100,000 tests (target ≥ 0.4)",
        passing.seconds() / failing.seconds());
  }
}
