package dev.placecheck.scheduler;

import java.util.Locale;

/** What a question asks. */
public enum Mode {
  /** Find exactly this plan, if the constraints allow it. */
  PINNED,
  /** Find any plan that reaches the goal under the constraints. */
  FREE,
  /** Say, with the scheduler's own plan checkers and no search, whether this plan is valid. */
  CHECKER,
  /** Play these events, and say what was done after each; see {@link LivingScheduler}. */
  SCENARIO;

  /** Returns the spelling on the command line and in reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
