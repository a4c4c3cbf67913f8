package dev.placecheck.oracle.internal.execution;

import dev.placecheck.model.BadInputException;

/**
 * How far an exploration goes.
 *
 * @param budget the states to visit for one rule before sampling takes over
 * @param seed decides the samples
 */
public record Effort(long budget, long seed) {
  public static final long DEFAULT_BUDGET = 200_000;

  public Effort {
    if (budget < 1) {
      throw new BadInputException("the budget is " + budget + " states\nGive 1 or more.");
    }
  }
}
