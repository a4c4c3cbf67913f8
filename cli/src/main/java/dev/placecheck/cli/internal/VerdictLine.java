package dev.placecheck.cli.internal;

import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The machine-readable line of one case. Its values are numbers and fixed words, which need no
 * escaping.
 */
final class VerdictLine {
  private VerdictLine() {}

  static String of(Verdict verdict, @Nullable Label label) {
    String at =
        verdict.holds()
            ? "null"
            : verdict.first().isInitial() ? "\"initial\"" : Long.toString(verdict.first().tick());
    return "{\"holds\": "
        + verdict.holds()
        + ", \"at\": "
        + at
        + (label == null ? "" : ", \"label\": \"" + label + "\"")
        + "}";
  }
}
