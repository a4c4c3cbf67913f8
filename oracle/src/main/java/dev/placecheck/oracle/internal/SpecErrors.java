package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.Diagnostic;
import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Expr;
import org.jspecify.annotations.Nullable;

/** Mistakes of a spec that only evaluation shows. They end the run, and are never a verdict. */
final class SpecErrors {
  private SpecErrors() {}

  static SpecException at(Expr where, String message) {
    return at(where, message, null);
  }

  static SpecException at(Expr where, String message, @Nullable String hint) {
    return new SpecException(Diagnostic.error(where.span(), message, hint));
  }
}
