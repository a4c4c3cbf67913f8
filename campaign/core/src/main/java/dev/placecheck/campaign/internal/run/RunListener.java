package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.finding.Diagnosis;

/** Hears of a run's progress, from its threads. */
public interface RunListener {
  RunListener DEAF = new RunListener() {};

  /** Called after each block, with the number of its tests that count. */
  default void tested(int tests) {}

  /** Called once for each failure key, so possibly several times for one finding. */
  default void found(Diagnosis diagnosis) {}
}
