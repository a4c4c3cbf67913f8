package dev.placecheck.campaign.internal.run;

/** When a run saves its state again. Times are in milliseconds since the run began. */
record CheckpointPace(long soonest, long latest) {
  private static final long SHORTEST = 1_000;
  private static final long LONGEST = 30_000;

  /** Testing goes on for so many times as long as the last checkpoint took. */
  private static final int TESTING_FOR_EACH = 20;

  static CheckpointPace after(long begun, long ended) {
    long soonest =
        ended + Math.max(SHORTEST, Math.min(TESTING_FOR_EACH * (ended - begun), LONGEST));
    return new CheckpointPace(soonest, Math.max(soonest, ended + Math.min(ended / 10, LONGEST)));
  }

  /** A new finding brings it forward, so that a killed run's state has that. */
  long due(boolean hasNewFinding) {
    return hasNewFinding ? soonest : latest;
  }
}
