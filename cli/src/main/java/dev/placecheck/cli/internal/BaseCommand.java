package dev.placecheck.cli.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.report.internal.PlainText;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/**
 * What every command has: help, and the two streams. Results go to {@link #out}, all else to {@link
 * #err}.
 */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class BaseCommand implements Callable<Integer> {
  @CommandLine.Spec @Nullable CommandSpec self;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Prints this help.")
  boolean help;

  final CommandLine commandLine() {
    return requireNonNull(self).commandLine();
  }

  final PrintWriter out() {
    return commandLine().getOut();
  }

  final PrintWriter err() {
    return commandLine().getErr();
  }

  /** Says something on standard error that is no result and no error. */
  final void note(String text) {
    err().println("placecheck: " + PlainText.lines(text));
  }
}
