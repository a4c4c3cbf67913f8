package dev.placecheck.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the benchmarks that are named, or all, and prints their figures as Markdown. */
final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) {
    Map<String, Runnable> all = new LinkedHashMap<>();
    all.put("speed", SpeedBenchmark::run);
    all.put("startup", StartupBenchmark::run);
    all.put("scale", ScaleBenchmark::run);
    all.put("memory", MemoryBenchmark::run);
    all.put("power", PowerBenchmark::run);
    all.put("mutants", MutantBenchmark::run);
    all.put("fit", FitBenchmark::run);
    all.put("discovery", DiscoveryBenchmark::run);
    all.put("clean", CleanBenchmark::run);
    all.put("scenarios", ScenarioBenchmark::run);
    all.put("kubernetes", KubernetesBenchmark::run);
    all.put("pacemaker", () -> ToolBenchmark.run("pacemaker"));
    all.put("ganeti", () -> ToolBenchmark.run("ganeti"));
    all.put("pruning", PruningBenchmark::run);
    List<String> names = args.length == 0 ? List.copyOf(all.keySet()) : List.of(args);
    if (!all.keySet().containsAll(names)) {
      System.err.println("The benchmarks are: " + String.join(", ", all.keySet()) + ".");
      System.exit(2);
    }
    for (String name : names) {
      System.out.println("\n## " + name + "\n");
      requireNonNull(all.get(name)).run();
    }
  }
}
