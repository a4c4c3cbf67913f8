package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Spec;
import java.util.Locale;

/** The restrictions that a definition serves. */
enum Coverage {
  DISCRETE,
  CONTINUOUS,
  BOTH;

  static Coverage of(Spec spec) {
    return spec.discrete() == null ? CONTINUOUS : spec.continuous() == null ? DISCRETE : BOTH;
  }

  boolean includes(Coverage other) {
    return this == BOTH || this == other;
  }

  String word() {
    return this == BOTH ? "discrete and continuous" : name().toLowerCase(Locale.ROOT);
  }
}
