package dev.placecheck.oracle.internal.execution;

import java.util.function.LongBinaryOperator;

/**
 * The least and the greatest value that a scalar may have in a region. A formula's lie in 0 to 1.
 */
record Interval(long low, long high) {
  static final Interval ANY = new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
  static final Interval FALSE = of(0);
  static final Interval TRUE = of(1);
  static final Interval EITHER = new Interval(0, 1);

  static Interval of(long value) {
    return new Interval(value, value);
  }

  static Interval truth(boolean always, boolean never) {
    return always ? TRUE : never ? FALSE : EITHER;
  }

  boolean isFixed() {
    return low == high;
  }

  boolean isTrue() {
    return low == 1;
  }

  boolean isFalse() {
    return high == 0;
  }

  Interval not() {
    return new Interval(1 - high, 1 - low);
  }

  Interval and(Interval other) {
    return new Interval(Math.min(low, other.low), Math.min(high, other.high));
  }

  Interval or(Interval other) {
    return new Interval(Math.max(low, other.low), Math.max(high, other.high));
  }

  Interval including(long value) {
    return new Interval(Math.min(low, value), Math.max(high, value));
  }

  Interval equalTo(Interval other) {
    return truth(isFixed() && equals(other), high < other.low || other.high < low);
  }

  Interval lessThan(Interval other) {
    return truth(high < other.low, low >= other.high);
  }

  /** Applies an operation that is monotonic in each operand, and throws where it overflows. */
  Interval combine(Interval other, LongBinaryOperator operation) {
    try {
      return of(operation.applyAsLong(low, other.low))
          .including(operation.applyAsLong(low, other.high))
          .including(operation.applyAsLong(high, other.low))
          .including(operation.applyAsLong(high, other.high));
    } catch (ArithmeticException unbounded) {
      return ANY;
    }
  }
}
