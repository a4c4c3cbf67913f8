package dev.placecheck.scheduler.reference.internal;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/**
 * When an action runs: over {@code [start, end)}. One that does not happen starts and ends at 0, so
 * that an idle VM or node needs no special case.
 */
public record Task(BoolVar happens, IntVar start, IntVar end) {
  static Task idle(Model model) {
    return new Task(model.boolVar(false), model.intVar(0), model.intVar(0));
  }

  static Task mandatory(Model model, long duration, int horizon) {
    if (duration > horizon) {
      throw new TooLargeException("a duration", duration, horizon);
    }
    IntVar start = model.intVar(0, horizon - (int) duration, true);
    return new Task(model.boolVar(true), start, model.offset(start, (int) duration));
  }

  static Task optional(Model model, BoolVar happens, long duration, int horizon) {
    if (duration > horizon) {
      throw new TooLargeException("a duration", duration, horizon);
    }
    int latest = horizon - (int) duration;
    IntVar start = model.intVar(0, latest, true);
    IntVar end = model.intVar(0, horizon, true);
    model
        .scalar(new IntVar[] {start, happens, end}, new int[] {1, (int) duration, -1}, "=", 0)
        .post();
    model.scalar(new IntVar[] {start, happens}, new int[] {1, -latest}, "<=", 0).post();
    return new Task(happens, start, end);
  }
}
