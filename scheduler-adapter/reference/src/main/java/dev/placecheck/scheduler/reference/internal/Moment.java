package dev.placecheck.scheduler.reference.internal;

import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** A point of the plan at which a rule looks at the cluster. */
public interface Moment {
  /** Returns whether a time has come by this moment. */
  BoolVar reached(IntVar time);
}
