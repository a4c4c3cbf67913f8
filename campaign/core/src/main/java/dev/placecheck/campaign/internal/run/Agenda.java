package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.check.Deadline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run's threads are to do next: test a block, or diagnose a failure. The run's lock guards
 * it.
 */
final class Agenda {
  /** A run that is cut short reports those that wait as they are. */
  private static final int MOST_FAILURES_WAITING = 50;

  sealed interface Task {}

  record Test(Campaign campaign, long block) implements Task {}

  record Diagnose(Campaign campaign, Tally.Key key) implements Task {}

  private final List<Campaign> campaigns;
  private final Deadline deadline;
  private final int mostDiagnosing;
  private final Deque<Diagnose> failures = new ArrayDeque<>();
  private int testing;
  private int diagnosing;

  /**
   * Diagnoses take turns at one tracer, so half of the threads go on testing, unless time may run
   * out.
   */
  Agenda(List<Campaign> campaigns, Deadline deadline, int threads, boolean timed) {
    this.campaigns = campaigns;
    this.deadline = deadline;
    mostDiagnosing = timed ? threads : (threads + 1) / 2;
  }

  boolean hasWorkLeft() {
    return !failures.isEmpty()
        || (deadline.nanosLeft() > 0
            && (testing > 0 || campaigns.stream().anyMatch(Campaign::hasBlocksLeft)));
  }

  /** Returns null if nothing can start just now. */
  @Nullable Task take() {
    Campaign next = null;
    for (Campaign campaign : campaigns) {
      if (campaign.canStartBlock() && (next == null || campaign.share() < next.share())) {
        next = campaign;
      }
    }
    boolean isPressing =
        !failures.isEmpty()
            && (diagnosing < mostDiagnosing || failures.size() > MOST_FAILURES_WAITING);
    if (next != null && !isPressing && deadline.nanosLeft() > 0) {
      testing++;
      return new Test(next, next.startBlock());
    }
    diagnosing += failures.isEmpty() ? 0 : 1;
    return failures.poll();
  }

  void tested(Test done, List<Tally.Key> newKeys) {
    testing--;
    for (Tally.Key key : newKeys) {
      failures.add(new Diagnose(done.campaign(), key));
    }
  }

  void diagnosed() {
    diagnosing--;
  }

  boolean isTesting() {
    return testing > 0;
  }
}
