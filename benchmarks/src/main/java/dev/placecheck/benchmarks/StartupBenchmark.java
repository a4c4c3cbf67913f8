package dev.placecheck.benchmarks;

import java.nio.file.Path;

/** Compares {@code check} on a small case with a JVM that only says hello. */
final class StartupBenchmark {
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
  }
}
