package dev.placecheck.model;

import java.util.Locale;

/** How a scheduler's answer compares with the specification. */
public enum Label {
  /** The two agree. */
  SUCCESS,
  /** The scheduler refused what the specification allows. */
  OVER_FILTERING,
  /** The scheduler allowed what the specification forbids. */
  UNDER_FILTERING,
  /** The scheduler threw, died, or returned a plan that was not asked for. */
  CRASH,
  /** The scheduler did not answer in time. */
  TIMEOUT,
  /** The case is outside the scheduler's documented limits. */
  UNSUPPORTED,
  /** What the scheduler chose is not what the specification prefers, such as a wrong victim. */
  WRONG_CHOICE;

  /** Returns whether this label shows a defect of the scheduler. */
  public boolean isDefect() {
    return this == OVER_FILTERING
        || this == UNDER_FILTERING
        || this == CRASH
        || this == WRONG_CHOICE;
  }

  /** Returns the spelling in case files and reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
