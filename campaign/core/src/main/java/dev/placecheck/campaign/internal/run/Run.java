package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.check.Deadline;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.explain.Narrator;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.KeyGroup;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.exhaustive.Enumeration;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Trial;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job's campaigns on some threads, block by block, so that a time limit is shared among
 * them.
 */
public final class Run {
  public static final int MAX_THREADS = 1024;
  private static final Duration SHORTEST_GRACE = Duration.ofSeconds(2);

  /** How long after the grace an answer may still be on its way. */
  private static final long LAST_WAIT_MILLIS = 1_000;

  private final Examiner examiner;
  private final Diagnoser diagnoser;
  private final Job job;
  private final List<RunListener> listeners = new ArrayList<>();
  private final List<Campaign> campaigns;
  private final RunResult start;
  private final long startNanos = System.nanoTime();
  private final Object lock = new Object();
  private final Set<String> findingsSeen = new HashSet<>();

  private int activeThreads;

  private boolean leftoversDone;
  private boolean checkpointed;
  private boolean foundSinceCheckpoint;
  private boolean over;
  private boolean interrupted;
  private @Nullable Throwable failure;

  /** Prepares a run whose findings have no words. */
  public Run(Examiner examiner, Job job) {
    this(new Diagnoser(examiner, Narrator.SILENT), job, null, null);
  }

  /**
   * Prepares a run, or throws a {@link BadInputException}. Its clock starts now.
   *
   * @param earlier the run to go on from, or null
   * @param atMost the time that it may have if that is less than its own limit leaves, or null
   */
  public Run(Diagnoser plain, Job job, @Nullable RunResult earlier, @Nullable Duration atMost) {
    this.job = job;
    diagnoser =
        plain.until(
            Stream.of(timeLeft(job, earlier), atMost)
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .map(
                    time ->
                        Deadline.in(
                            time,
                            Collections.max(List.of(plain.examiner().timeLimit(), SHORTEST_GRACE))))
                .orElse(Deadline.NEVER));
    examiner = diagnoser.examiner();
    RunPlan plan = RunPlan.of(diagnoser, job, earlier);
    campaigns = plan.campaigns();
    start = plan.start();
    if (earlier != null) {
      earlier.findings().forEach(finding -> findingsSeen.add(finding.diagnosis().id()));
    }
  }

  /** Returns what a job's time limit leaves after an earlier run, or null if it has none. */
  public static @Nullable Duration timeLeft(Job job, @Nullable RunResult earlier) {
    Duration time = job.limits().time();
    return time == null || earlier == null
        ? time
        : time.minusMillis(Math.min(time.toMillis(), Math.round(earlier.seconds() * 1e3)));
  }

  /** Returns the diagnoser, bound to this run's time. */
  public Diagnoser diagnoser() {
    return diagnoser;
  }

  /** Adds a listener, before {@link #execute}. */
  public Run heardBy(RunListener listener) {
    listeners.add(listener);
    return this;
  }

  public List<CaseSource> sources() {
    return campaigns.stream().map(campaign -> campaign.source).toList();
  }

  /** Returns about how many tests are left, or -1 if only the clock can tell. */
  public long testsToCome() {
    double left = 0;
    for (Campaign campaign : campaigns) {
      long all =
          campaign.source instanceof Enumeration every ? every.expectedCount() : RunLimits.NONE;
      left += (double) Math.max(0, Math.min(all, job.limits().tests()) - campaign.nextIndex());
    }
    return left > Integer.MAX_VALUE ? -1 : Math.round(left / job.shard().count());
  }

  /**
   * Runs to the limits, or until {@link #interrupt}. An error of a spec or of a listener ends the
   * run and is thrown.
   */
  public RunResult execute(int threads) {
    checkThreads(threads);

    Agenda agenda =
        new Agenda(
            campaigns, examiner.deadline(), threads, !examiner.deadline().equals(Deadline.NEVER));
    synchronized (lock) {
      activeThreads = threads;
    }
    for (int i = 1; i <= threads; i++) {
      boolean first = i == 1;
      Thread thread = new Thread(() -> work(agenda, first), "placecheck-" + i);
      thread.setDaemon(true);
      thread.start();
    }
    try {
      // The first one loads much code, so the tests do not wait for it.
      CheckpointPace pace = checkpoint();
      synchronized (lock) {
        checkpointed = true;
        lock.notifyAll();
      }
      while (runsUntil(pace)) {
        pace = checkpoint();
      }
    } catch (RuntimeException e) {
      interrupt();
      throw e;
    }
    synchronized (lock) {
      if (failure instanceof Error error) {
        throw error;
      }
      if (failure != null) {
        throw (RuntimeException) failure;
      }
      over = true;
      return result(
          interrupted
              ? StopReason.INTERRUPTED
              : agenda.isTesting() ? StopReason.TIME_WHILE_WAITING : StopReason.TIME);
    }
  }

  public static void checkThreads(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new BadInputException(
          "the number of threads cannot be " + threads + "\nUse 1 to " + MAX_THREADS + ".");
    }
  }

  /** Makes {@link #execute} return at once with what has been counted. */
  public void interrupt() {
    synchronized (lock) {
      interrupted = true;
      lock.notifyAll();
    }
  }

  private boolean runsUntil(CheckpointPace next) {
    long now = millis();
    long end = now + examiner.deadline().nanosLeftWithGrace() / 1_000_000 + LAST_WAIT_MILLIS;
    synchronized (lock) {
      for (; activeThreads > 0 && !isCutShort() && now < end; now = millis()) {
        long due = next.due(foundSinceCheckpoint);
        if (now >= due) {
          foundSinceCheckpoint = false;
          return true;
        }
        await(Math.min(due, end) - now);
      }
      return false;
    }
  }

  private CheckpointPace checkpoint() {
    long begun = millis();
    if (!listeners.isEmpty()) {
      RunResult soFar = soFar();
      listeners.forEach(listener -> listener.checkpoint(soFar));
    }
    return CheckpointPace.after(begun, millis());
  }

  /** Returns what has been counted, as a killed run would leave it. */
  public RunResult soFar() {
    return result(StopReason.INTERRUPTED);
  }

  private RunResult result(StopReason unfinished) {
    synchronized (lock) {
      return start.with(start.seconds() + millis() / 1e3, counts(unfinished));
    }
  }

  private List<CampaignResult> counts(StopReason unfinished) {
    return campaigns.stream().map(campaign -> campaign.result(unfinished, diagnoser)).toList();
  }

  private long millis() {
    return (System.nanoTime() - startNanos) / 1_000_000;
  }

  private boolean isCutShort() {
    return interrupted || over || failure != null;
  }

  private void work(Agenda agenda, boolean first) {
    BlockTester tester = new BlockTester(examiner, job);
    try {
      if (first) {
        diagnoseLeftovers();
      }
      for (Agenda.Task task = next(agenda); task != null; task = next(agenda)) {
        if (task instanceof Agenda.Test test) {
          count(agenda, test, tester.test(test.campaign().source, test.block()));
        } else if (task instanceof Agenda.Diagnose failed) {
          diagnose(failed.campaign(), failed.key());
          synchronized (lock) {
            agenda.diagnosed();
          }
        }
      }
    } catch (Deadline.Passed late) {
      // What it was shrinking is reported as it is.
    } catch (CancellationException schedulerClosed) {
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

  private Agenda.@Nullable Task next(Agenda agenda) {
    synchronized (lock) {
      while (!isCutShort() && agenda.hasWorkLeft()) {
        Agenda.Task task = leftoversDone ? agenda.take() : null;
        if (task != null) {
          return task;
        }
        await(0);
      }
      return null;
    }
  }

  private void count(Agenda agenda, Agenda.Test test, BlockResult result) {
    synchronized (lock) {
      if (over) {
        return;
      }
      Campaign campaign = test.campaign();
      long before = campaign.tally.tests();
      boolean mayBeAwaited = !campaign.canStartBlock();
      List<Tally.Key> newKeys = campaign.finishBlock(result);
      agenda.tested(test, newKeys);
      int counted = (int) (campaign.tally.tests() - before);
      listeners.forEach(listener -> listener.tested(counted));
      if (mayBeAwaited || !newKeys.isEmpty()) {
        lock.notifyAll();
      }
    }
  }

  /** Shrinks what an earlier run had found, but not yet shrunk, when it was stopped. */
  private void diagnoseLeftovers() {
    for (Campaign campaign : campaigns) {
      for (KeyGroup left : campaign.tally.leftovers()) {
        Trial trial = examiner.oracle().bind(left.diagnosis().example(), "a failure's case");
        Outcome again = examiner.examineAndBlame(trial);
        if (again.label().isDefect()) {
          Tally.Key key;
          synchronized (lock) {
            key = campaign.tally.reopen(left, again);
          }
          diagnose(campaign, key);
        }
      }
    }
    synchronized (lock) {
      leftoversDone = true;
      lock.notifyAll();
    }
  }

  private void diagnose(Campaign campaign, Tally.Key key) {
    long begun = System.nanoTime();
    Diagnosis diagnosis =
        diagnoser.diagnose(key.first, campaign.source.subject()::meetsAssumption, false);
    synchronized (lock) {
      // A folder with a finding and no state could not be resumed.
      while (!checkpointed && !isCutShort()) {
        await(0);
      }
      key.diagnosis = diagnosis;
      campaign.tally.spend(new Timings(0, 0, 0, System.nanoTime() - begun));
      if (!isCutShort() && findingsSeen.add(diagnosis.id())) {
        campaign.noteNewFinding();
        foundSinceCheckpoint = true;
        lock.notifyAll();
        listeners.forEach(listener -> listener.found(diagnosis));
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Its callers loop.
  private void await(long millis) {
    try {
      lock.wait(millis);
    } catch (InterruptedException e) {
      interrupt();
      Thread.currentThread().interrupt();
    }
  }
}
