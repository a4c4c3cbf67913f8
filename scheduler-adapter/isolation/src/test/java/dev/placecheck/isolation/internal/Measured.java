package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.Answer;

/** CoverageTest knows this file's line numbers. */
final class Measured {
  private Measured() {}

  static Answer answer(long value) {
    if (value == 1) {
      return new Answer.Accepted();
    }
    if (value == 2) {
      return new Answer.Refused("two");
    }
    return NeverLoaded.answer();
  }

  private static final class NeverLoaded {
    static Answer answer() {
      return new Answer.TimedOut();
    }
  }
}
