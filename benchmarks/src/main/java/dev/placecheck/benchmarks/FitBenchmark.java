package dev.placecheck.benchmarks;

import java.io.File;
import java.util.List;

/** Runs {@code spec fit} from cold on each fault of the reference that is no crash. */
final class FitBenchmark {
  private FitBenchmark() {}

  static void run() {
    List<String> faults =
        PowerBenchmark.faults().stream()
            .map(listed -> listed.group(1))
            .filter(fault -> !fault.contains("-throws-"))
            .toList();
    Figures.heading("fault", "seconds", "the fit's campaign");
    long explained = faults.stream().filter(FitBenchmark::explains).count();
    System.out.println("\nExplained: " + explained + " of " + faults.size() + " (target: half).");
  }

  /** A fit counts only if a campaign on it, with a seed that the search never used, is clean. */
  private static boolean explains(String fault) {
    String constraint = fault.substring(0, fault.indexOf('-'));
    boolean ofTheCatalogue = Bench.ORACLE.specs().find(constraint).isPresent();
    String flags =
        constraint
            + " --scheduler reference --option fault="
            + fault
            + (ofTheCatalogue ? "" : " --option placement=true");
    File fitted = Launcher.scratch(fault + ".spec").toFile();
    fitted.getParentFile().mkdirs();
    int[] exit = {0};
    double seconds =
        Figures.seconds(
            () ->
                exit[0] =
                    Launcher.exitCodeOf(
                        command(
                                "spec fit "
                                    + flags
                                    + (ofTheCatalogue
                                        ? ""
                                        : " --specs scheduler-adapter/reference/placement.spec"))
                            .redirectOutput(fitted)));
    boolean clean =
        exit[0] == 1
            && Launcher.exitCodeOf(
                    command(
                            "fuzz "
                                + flags
                                + " --seed 99 --specs "
                                + fitted
                                + " --out "
                                + Launcher.scratch(fault))
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD))
                == 0;
    Figures.row(
        "`" + fault + "`", seconds, exit[0] != 1 ? "no fit" : clean ? "clean" : "not clean");
    return clean;
  }

  private static ProcessBuilder command(String words) {
    return Launcher.command(Launcher.HOME, List.of(words.split(" ")));
  }
}
