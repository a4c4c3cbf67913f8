package dev.placecheck.campaign.internal.finding;

/** What makes a failure less pressing, the mildest first. Runs store the names. */
public enum Oddity {
  /** A continuous rule is broken before any action. */
  STARTS_VIOLATED,
  /** A capacity or a limit of 0. */
  ZERO_LIMIT,
  /** It did not fail on each repeat. */
  FLAKY,
  EMPTY_ARGUMENT,
  EMPTY_CLUSTER,
  ABSURD_QUANTITY,
  DEPENDS_ON_PINNING,
  /** The scheduler logged why it refuses. */
  EXPLAINED_REFUSAL;

  /** Returns whether it puts a failure behind all that lack it, whatever their harm. */
  public boolean ranksLast() {
    return compareTo(EMPTY_ARGUMENT) >= 0;
  }
}
