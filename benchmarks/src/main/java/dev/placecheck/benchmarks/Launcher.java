package dev.placecheck.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.placecheck.campaign.internal.store.AtomicFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs programs as a user would, and checks that they end as expected. */
final class Launcher {
  static final Path HOME = Path.of(requireNonNull(System.getProperty("placecheck.home")));

  private Launcher() {}

  static void placecheck(String javaOptions, int exitCode, String... args) {
    ProcessBuilder builder = command(HOME, List.of(args));
    builder.environment().put("PLACECHECK_JAVA_OPTS", javaOptions);
    run(builder, exitCode);
  }

  static void run(ProcessBuilder builder, int exitCode) {
    Path errors = scratch("errors");
    AtomicFiles.write(errors, "");
    int ended =
        exitCodeOf(
            builder.redirectOutput(ProcessBuilder.Redirect.DISCARD),
            ProcessBuilder.Redirect.to(errors.toFile()));
    if (ended != exitCode) {
      throw new IllegalStateException(
          builder.command() + " ended with " + ended + "; see " + errors);
    }
  }

  static int exitCodeOf(ProcessBuilder builder) {
    return exitCodeOf(builder, ProcessBuilder.Redirect.DISCARD);
  }

  private static int exitCodeOf(ProcessBuilder builder, ProcessBuilder.Redirect errors) {
    try {
      return builder.redirectError(errors).start().waitFor();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns a command of the tool in that folder. */
  static ProcessBuilder command(Path home, List<String> args) {
    return new ProcessBuilder(
        Stream.concat(Stream.of(home.resolve("bin/placecheck").toString()), args.stream())
            .toList());
  }

  /** Returns a new path under this module's build folder. */
  static Path scratch(String name) {
    return Path.of("benchmarks/target/scratch", ProcessHandle.current().pid() + "-" + name);
  }
}
