package dev.placecheck.oracle.internal.execution;

import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.oracle.internal.Probe;
import dev.placecheck.oracle.internal.Use;
import java.util.List;

/** Finds the rules that depend on clock time, which says nothing once actions take any time. */
final class ClockReads {
  private static final List<String> FUNCTIONS = List.of("begin", "end");

  private ClockReads() {}

  /**
   * A user's function shows that it reads the clock only when it runs, so the formula is also tried
   * once.
   */
  static boolean in(Corner corner, Use use) {
    Probe probe = corner.probe(use);
    if (namesClock(probe, probe.body())) {
      return true;
    }
    corner.moveTo(Region.whole(corner.order, false));
    Long unused = corner.ifFixed(() -> probe.scalar(probe.body()));
    return corner.clockRead();
  }

  private static boolean namesClock(Probe probe, Expr expr) {
    return (expr instanceof Expr.FunctionCall function
            && probe.isBuiltIn(function)
            && FUNCTIONS.contains(function.function().name()))
        || (expr instanceof Expr.SpecCall spec && namesClock(probe, probe.bodyOf(spec)))
        || expr.children().stream().anyMatch(child -> namesClock(probe, child));
  }
}
