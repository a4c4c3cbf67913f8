package dev.placecheck.lang.internal;

import java.util.ArrayList;
import java.util.List;

/** Gathers the mistakes of steps that do not depend on one another, to report them together. */
final class Mistakes {
  private static final int MOST_REPORTED = 20;

  private final List<Diagnostic> found = new ArrayList<>();

  void attempt(Runnable step) {
    try {
      step.run();
    } catch (SpecException e) {
      found.addAll(e.diagnostics());
    }
    if (found.size() >= MOST_REPORTED) {
      throwIfAny();
    }
  }

  void throwIfAny() {
    if (!found.isEmpty()) {
      throw new SpecException(found);
    }
  }
}
