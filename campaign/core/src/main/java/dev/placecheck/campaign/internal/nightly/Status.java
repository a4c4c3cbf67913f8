package dev.placecheck.campaign.internal.nightly;

import java.util.Locale;

/** Where a finding stands against a baseline. */
public enum Status {
  /** Nobody has accepted it. */
  NEW,
  KNOWN,
  /** Its saved case was replayed, and passed. */
  FIXED,
  /** It was fixed, and nobody has accepted its return. */
  BACK;

  public boolean isAlarming() {
    return this == NEW || this == BACK;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
