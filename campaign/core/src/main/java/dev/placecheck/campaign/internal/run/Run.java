package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.model.BadInputException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs campaigns on some threads, a block of each in turn, so that a time limit is shared among
 * them.
 */
public final class Run {
  public static final int MAX_THREADS = 1024;

  private record Task(Campaign campaign, long block) {}

  private final Examiner examiner;
  private final RunInfo info;
  private final Limits limits;
  private final RunListener listener;
  private final List<Campaign> campaigns;
  private final long startNanos = System.nanoTime();
  private final Object lock = new Object();

  private int turn;
  private int activeThreads;
  private boolean interrupted;
  private @Nullable Throwable failure;

  public Run(
      Examiner examiner,
      RunInfo info,
      List<? extends CaseSource> sources,
      Limits limits,
      RunListener listener) {
    this.examiner = examiner;
    this.info = info;
    this.limits = limits;
    this.listener = listener;
    campaigns = sources.stream().map(source -> new Campaign(source, limits)).toList();
  }

  /**
   * Runs to the limits, or until {@link #interrupt}. An error of a spec ends the run and is thrown.
   */
  public RunResult execute(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new BadInputException(
          "the number of threads cannot be " + threads + "\nUse 1 to " + MAX_THREADS + ".");
    }
    synchronized (lock) {
      activeThreads = threads;
      for (int i = 1; i <= threads; i++) {
        Thread thread = new Thread(this::work, "placecheck-" + i);
        thread.setDaemon(true);
        thread.start();
      }
      while (activeThreads > 0 && !interrupted && failure == null) {
        await();
      }
      if (failure instanceof Error error) {
        throw error;
      }
      if (failure != null) {
        throw (RuntimeException) failure;
      }
      return resultSoFar();
    }
  }

  /** Makes {@link #execute} return at once with what has been counted. */
  public void interrupt() {
    synchronized (lock) {
      interrupted = true;
      lock.notifyAll();
    }
  }

  /** Returns what has been counted; failures that still wait to be shrunk are given as they are. */
  public RunResult resultSoFar() {
    synchronized (lock) {
      StopReason unfinished =
          activeThreads == 0 && !interrupted && failure == null
              ? StopReason.TIME
              : StopReason.INTERRUPTED;
      return new RunResult(
          info,
          (System.nanoTime() - startNanos) / 1e9,
          campaigns.stream()
              .map(
                  campaign ->
                      campaign.tally.result(
                          campaign.source.subject(),
                          Objects.requireNonNullElse(campaign.stop(), unfinished),
                          examiner))
              .toList());
    }
  }

  private void work() {
    BlockTester tester = new BlockTester(examiner, limits, this::isOutOfTime);
    try {
      for (Task task = nextTask(); task != null; task = nextTask()) {
        for (Tally.Key key : finish(task, tester.test(task.campaign().source, task.block()))) {
          diagnose(task.campaign(), key);
        }
      }
    } catch (java.util.concurrent.CancellationException schedulerClosed) {
      interrupt();
    } catch (RuntimeException | Error e) {
      synchronized (lock) {
        failure = failure == null ? e : failure;
      }
    } finally {
      synchronized (lock) {
        activeThreads--;
        lock.notifyAll();
      }
    }
  }

  private boolean isOutOfTime() {
    Duration time = limits.time();
    return time != null && System.nanoTime() - startNanos >= time.toNanos();
  }

  private @Nullable Task nextTask() {
    synchronized (lock) {
      while (!interrupted
          && failure == null
          && !isOutOfTime()
          && campaigns.stream().anyMatch(Campaign::hasBlocksLeft)) {
        for (int i = 0; i < campaigns.size(); i++) {
          Campaign campaign = campaigns.get(turn);
          turn = (turn + 1) % campaigns.size();
          if (campaign.canStartBlock()) {
            return new Task(campaign, campaign.startBlock());
          }
        }
        await();
      }
      return null;
    }
  }

  private List<Tally.Key> finish(Task task, BlockResult result) {
    synchronized (lock) {
      long before = task.campaign().tally.tests();
      boolean wasHeldUp = !task.campaign().canStartBlock();
      List<Tally.Key> newKeys = task.campaign().finishBlock(result);
      listener.tested((int) (task.campaign().tally.tests() - before));
      if (wasHeldUp) {
        lock.notifyAll();
      }
      return newKeys;
    }
  }

  private void diagnose(Campaign campaign, Tally.Key key) {
    long start = System.nanoTime();
    Diagnosis diagnosis =
        new Diagnoser(examiner)
            .diagnose(key.first, campaign.source.subject()::meetsAssumption, false);
    synchronized (lock) {
      key.diagnosis = diagnosis;
      campaign.tally.spend(new Timings(0, 0, 0, System.nanoTime() - start));
      if (!interrupted) {
        listener.found(diagnosis);
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Both callers loop.
  private void await() {
    try {
      lock.wait();
    } catch (InterruptedException e) {
      interrupt();
      Thread.currentThread().interrupt();
    }
  }
}
