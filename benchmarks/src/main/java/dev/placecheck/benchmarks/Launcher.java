package dev.placecheck.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs programs as a user would, and checks that they end as expected. */
final class Launcher {
  static final Path HOME = Path.of(requireNonNull(System.getProperty("placecheck.home")));

  private Launcher() {}

  static void placecheck(String javaOptions, int exitCode, String... args) {
    ProcessBuilder builder =
        new ProcessBuilder(
            Stream.concat(Stream.of(HOME.resolve("bin/placecheck").toString()), Stream.of(args))
                .toList());
    builder.environment().put("PLACECHECK_JAVA_OPTS", javaOptions);
    run(builder, exitCode);
  }

  static void run(ProcessBuilder builder, int exitCode) {
    try {
      Process process = builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
      String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
      if (process.waitFor() != exitCode) {
        throw new IllegalStateException(
            builder.command() + " ended with " + process.exitValue() + "\n" + errors);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns a new path under this module's build folder. */
  static Path scratch(String name) {
    return Path.of("benchmarks/target/scratch", ProcessHandle.current().pid() + "-" + name);
  }
}
