package dev.placecheck.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.model.BadInputException;
import dev.placecheck.report.internal.PlainText;
import dev.placecheck.specs.internal.Catalogue;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs one command, and turns whatever goes wrong into a message and an exit code. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Catalogue.readAhead();
    StandardOutput stdout = new StandardOutput();
    PrintWriter out = new PrintWriter(stdout, false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    Shutdown.exitAfter(
        () -> {
          int code = run(out, err, args);
          return stdout.failure().map(reason -> lostOutput(err, reason, code)).orElse(code);
        });
  }

  private static int lostOutput(PrintWriter err, String reason, int code) {
    // A reader such as head leaves on purpose.
    if (!reason.equals("Broken pipe")) {
      err.println("placecheck: cannot write to standard output: " + reason);
    }
    return code == ExitCode.NOTHING_FOUND ? ExitCode.INCONCLUSIVE : code;
  }

  /** Returns the exit code. */
  static int run(PrintWriter out, PrintWriter err, String... args) {
    try {
      return Commands.parserFor(args)
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setParameterExceptionHandler((mistake, unused) -> badUsage(err, mistake))
          .setExecutionExceptionHandler((thrown, command, parsed) -> failed(err, thrown))
          .execute(args);
    } catch (RuntimeException | Error e) {
      return failed(err, e);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int badUsage(PrintWriter err, ParameterException mistake) {
    err.println("placecheck: " + PlainText.lines(String.valueOf(mistake.getMessage())));
    if (!CommandLine.UnmatchedArgumentException.printSuggestions(mistake, err)) {
      err.println(
          "See '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    }
    return ExitCode.BAD_INPUT;
  }

  private static int failed(PrintWriter err, Throwable thrown) {
    String message = PlainText.lines(String.valueOf(thrown.getMessage()));
    if (thrown instanceof BadInputException
        || thrown instanceof InvalidPathException
        || thrown instanceof SpecException) {
      err.println(thrown instanceof SpecException ? message : "placecheck: " + message);
      return ExitCode.BAD_INPUT;
    }
    if (thrown instanceof UncheckedIOException) {
      err.println("placecheck: " + message);
    } else if (thrown instanceof CancellationException) {
      err.println("placecheck: interrupted");
    } else if (thrown instanceof OutOfMemoryError) {
      err.println(
          "placecheck: out of memory\nGive it more, as in PLACECHECK_JAVA_OPTS=-Xmx4g, or use smaller cases.");
    } else {
      err.println("placecheck: the run could not finish. Please report this, with the command:");
      thrown.printStackTrace(err);
    }
    return ExitCode.INCONCLUSIVE;
  }
}
