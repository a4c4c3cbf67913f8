package dev.placecheck.oracle.internal.execution;

import java.math.BigInteger;

/**
 * How many distinct states there are.
 *
 * @param exact false if the budget ended first, so that there are at least that many
 */
public record StateCount(BigInteger value, boolean exact) {
  /** Returns whether there are surely no more than that. */
  public boolean isAtMost(long limit) {
    return exact && value.compareTo(BigInteger.valueOf(limit)) <= 0;
  }
}
