package dev.placecheck.oracle.internal;

import dev.placecheck.model.internal.Simulation;

/**
 * A core rule or constraint that does not hold.
 *
 * @param tick the first state in which it fails; {@link Simulation#INITIAL} for the initial one
 */
public record Violation(Use use, long tick) {
  public boolean isInitial() {
    return tick == Simulation.INITIAL;
  }
}
