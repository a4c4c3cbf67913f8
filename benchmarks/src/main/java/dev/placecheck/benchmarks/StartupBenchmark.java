package dev.placecheck.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Times commands from cold: a small check beside a JVM that says hello, and campaigns beside
 * release 1.0's.
 */
final class StartupBenchmark {
  /** Where {@code benchmarks/run} builds it. */
  private static final Path RELEASE = Path.of("benchmarks/target/release/cli/target/placecheck");

  static final class Hello {
    private Hello() {}

    public static void main(String[] args) {
      System.out.println("hello");
    }
  }

  private StartupBenchmark() {}

  static void run() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    double[] seconds =
        Figures.sideBySide(
            3,
            21,
            () ->
                Launcher.run(
                    new ProcessBuilder(
                        java, "-cp", "benchmarks/target/classes", Hello.class.getName()),
                    0),
            () ->
                Launcher.placecheck(
                    "", 0, "check", Launcher.HOME.resolve("share/sample-case.json").toString()));
    Figures.heading("hello world, ms", "`check`, ms", "ratio", "target");
    Figures.row(seconds[0] * 1e3, seconds[1] * 1e3, seconds[1] / seconds[0], "≤ 10");
    System.out.println();
    Figures.heading(
        "from cold",
        "release 1.0, s",
        "now, s",
        "ratio",
        "target",
        "1.0 without the optimising compiler, s");
    besideTheRelease(7, "fuzz", "spread");
    besideTheRelease(3, "fuzz");
  }

  private static void besideTheRelease(int rounds, String... command) {
    double[] seconds =
        Figures.sideBySide(
            1,
            rounds,
            campaign(RELEASE, "", command),
            campaign(Launcher.HOME, "", command),
            campaign(RELEASE, "-XX:TieredStopAtLevel=1", command));
    Figures.row(
        "`" + String.join(" ", command) + "`",
        seconds[0],
        seconds[1],
        seconds[1] / seconds[0],
        "≤ 0.5",
        seconds[2]);
  }

  private static Runnable campaign(Path home, String javaOptions, String... command) {
    return () -> {
      List<String> args = new ArrayList<>(List.of(command));
      args.addAll(
          List.of(
              "--seed", "1", "--out", Launcher.scratch("cold-" + System.nanoTime()).toString()));
      ProcessBuilder builder = Launcher.command(home, args);
      builder.environment().put("PLACECHECK_JAVA_OPTS", javaOptions);
      builder.environment().put("PLACECHECK_WORKER_JAVA_OPTS", javaOptions);
      Launcher.run(builder, 1);
    };
  }
}
