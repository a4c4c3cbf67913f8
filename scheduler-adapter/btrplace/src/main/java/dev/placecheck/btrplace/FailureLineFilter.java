package dev.placecheck.btrplace;

import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * Standard error without the line that Choco prints, whatever its settings, before it throws on a
 * wrong solution. The crash is reported anyway. All else passes, so that users' own prints show.
 */
final class FailureLineFilter extends PrintStream {
  private final PrintStream original;

  private FailureLineFilter(PrintStream original) {
    super(original, true);
    this.original = original;
  }

  static synchronized void install() {
    if (!(System.err instanceof FailureLineFilter)) {
      System.setErr(new FailureLineFilter(System.err));
    }
  }

  @Override
  public void println(@Nullable String line) {
    if (line == null || !line.startsWith("FAILURE >> ")) {
      original.println(line);
    }
  }
}
