package dev.placecheck.oracle.internal;

import dev.placecheck.model.internal.Values;

/** Compiled expressions, by the kind of their result. */
final class Code {
  private Code() {}

  interface Condition {
    boolean test(Frame frame);
  }

  interface Scalar {
    long eval(Frame frame);
  }

  interface Collection {
    Values eval(Frame frame);
  }
}
