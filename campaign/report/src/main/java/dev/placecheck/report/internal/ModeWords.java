package dev.placecheck.report.internal;

import dev.placecheck.scheduler.Mode;

/** How a scheduler's answers are worded in each mode. */
record ModeWords(
    String who, String yes, String no, String accepted, String refused, String refusedIt) {
  static ModeWords of(Mode mode) {
    return switch (mode) {
      case PINNED ->
          new ModeWords(
              "the scheduler",
              "accepted",
              "no solution",
              "accepted the plan",
              "refused the plan",
              "refused it");
      case CHECKER ->
          new ModeWords(
              "the scheduler's checker",
              "accepted",
              "refused",
              "accepted the plan",
              "refused the plan",
              "refused it");
      case SCENARIO ->
          new ModeWords(
              "the scheduler", "played", "refused", "passed", "refused the scenario", "refused it");
      case FREE ->
          new ModeWords(
              "the scheduler",
              "this plan",
              "no solution",
              "found a plan",
              "found no solution",
              "found no solution");
    };
  }
}
