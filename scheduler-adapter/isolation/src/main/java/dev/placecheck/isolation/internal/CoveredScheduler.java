package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.Scheduler;
import java.util.List;

/** A scheduler that records which of its lines run. */
public interface CoveredScheduler extends Scheduler {
  /**
   * Returns the lines of a constraint's {@link #implementationClasses}, as all questions so far
   * have reached them, under whichever constraint. A question that cost its worker counts for
   * nothing. It answers after {@link #close} too.
   */
  List<ClassCoverage> coverage(String constraint);
}
