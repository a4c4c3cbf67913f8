package dev.placecheck.campaign.internal.run;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Digest;
import dev.placecheck.campaign.internal.finding.KeyGroup;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.Limits;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.campaign.internal.label.Outcome;
import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.exhaustive.Enumeration;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Oracle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job's campaigns on some threads, block by block, so that a time limit is shared among
 * them.
 */
public final class Run {
  public static final int MAX_THREADS = 1024;
  private static final long SHORTEST_CHECKPOINT_MILLIS = 1_000;
  private static final long LONGEST_CHECKPOINT_MILLIS = 30_000;

  private record Task(Campaign campaign, long block) {}

  private final Examiner examiner;
  private final Diagnoser diagnoser;
  private final Job job;
  private final List<RunListener> listeners = new ArrayList<>();
  private final List<Campaign> campaigns = new ArrayList<>();
  private final RunResult start;
  private final long startNanos = System.nanoTime();
  private final Object lock = new Object();
  private final Set<String> findingsSeen = new HashSet<>();
  private int activeThreads;
  private boolean interrupted;
  private @Nullable Throwable failure;

  public Run(Examiner examiner, Job job) {
    this(examiner, job, null);
  }

  /**
   * Prepares a run, or throws a {@link BadInputException}.
   *
   * @param earlier the run to go on from, or null
   */
  public Run(Examiner examiner, Job job, @Nullable RunResult earlier) {
    this.examiner = examiner;
    this.job = job;
    diagnoser = new Diagnoser(examiner);
    List<CaseSource> sources = job.sources(examiner.space());
    start =
        new RunResult(
            job,
            new TreeMap<>(examiner.scheduler().facts()),
            specDigest(examiner.oracle()),
            earlier == null ? 0 : earlier.seconds(),
            sources.stream()
                .map(
                    source ->
                        new Campaign(source, job, null).result(StopReason.INTERRUPTED, diagnoser))
                .toList());
    if (earlier != null) {
      requireSame(earlier);
      earlier.findings().forEach(finding -> findingsSeen.add(finding.diagnosis().id()));
    }
    for (int i = 0; i < sources.size(); i++) {
      campaigns.add(
          new Campaign(sources.get(i), job, earlier == null ? null : earlier.campaigns().get(i)));
    }
  }

  private static String specDigest(Oracle oracle) {
    return Digest.of(
        oracle.specs().all().stream()
            .flatMap(
                spec ->
                    Oracle.restrictionsOf(spec).stream()
                        .map(restriction -> oracle.rule(spec.name(), restriction)))
            .map(rule -> rule + " " + rule.definition().body().span().text().replaceAll("\\s", ""))
            .collect(joining("\n")));
  }

  private void requireSame(RunResult earlier) {
    earlier
        .differenceFrom(start)
        .or(() -> Optional.of("shard").filter(unused -> !job.shard().equals(earlier.job().shard())))
        .ifPresent(
            difference -> {
              throw new BadInputException(
                  "the earlier run and this one differ in "
                      + difference
                      + "\nResume it as it was, or start a new run in another folder.");
            });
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
      long all = campaign.source instanceof Enumeration every ? every.expectedCount() : Limits.NONE;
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
    checkpoint();
    campaigns.forEach(this::diagnoseLeftovers);
    synchronized (lock) {
      activeThreads = threads;
    }
    for (int i = 1; i <= threads; i++) {
      Thread thread = new Thread(this::work, "placecheck-" + i);
      thread.setDaemon(true);
      thread.start();
    }
    try {
      while (runsUntilNextCheckpoint()) {
        checkpoint();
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
      return result(interrupted ? StopReason.INTERRUPTED : StopReason.TIME);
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

  private boolean runsUntilNextCheckpoint() {
    long now = millis();
    long due =
        now + Math.max(SHORTEST_CHECKPOINT_MILLIS, Math.min(now / 10, LONGEST_CHECKPOINT_MILLIS));
    synchronized (lock) {
      for (; activeThreads > 0 && !isCutShort() && now < due; now = millis()) {
        await(due - now);
      }
      return activeThreads > 0 && !isCutShort();
    }
  }

  private void checkpoint() {
    listeners.forEach(listener -> listener.checkpoint(() -> result(StopReason.INTERRUPTED)));
  }

  private RunResult result(StopReason unfinished) {
    synchronized (lock) {
      return new RunResult(
          job,
          start.facts(),
          start.specDigest(),
          seconds(),
          campaigns.stream().map(campaign -> campaign.result(unfinished, diagnoser)).toList());
    }
  }

  private long millis() {
    return (System.nanoTime() - startNanos) / 1_000_000;
  }

  private double seconds() {
    return start.seconds() + millis() / 1e3;
  }

  private boolean isCutShort() {
    return interrupted || failure != null;
  }

  private boolean isOutOfTime() {
    Duration time = job.limits().time();
    return time != null && seconds() * 1e3 >= time.toMillis();
  }

  private void work() {
    BlockTester tester = new BlockTester(examiner, job, this::isOutOfTime);
    try {
      for (Task task = nextTask(); task != null; task = nextTask()) {
        for (Tally.Key key : finish(task, tester.test(task.campaign().source, task.block()))) {
          diagnose(task.campaign(), key);
        }
      }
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

  private @Nullable Task nextTask() {
    synchronized (lock) {
      while (!isCutShort()
          && !isOutOfTime()
          && campaigns.stream().anyMatch(Campaign::hasBlocksLeft)) {
        Optional<Campaign> next =
            campaigns.stream()
                .filter(Campaign::canStartBlock)
                .min(Comparator.comparingLong(Campaign::share));
        if (next.isPresent()) {
          return new Task(next.get(), next.get().startBlock());
        }
        await(0);
      }
      return null;
    }
  }

  private List<Tally.Key> finish(Task task, BlockResult result) {
    synchronized (lock) {
      long before = task.campaign().tally.tests();
      boolean wasHeldUp = !task.campaign().canStartBlock();
      List<Tally.Key> newKeys = task.campaign().finishBlock(result);
      int counted = (int) (task.campaign().tally.tests() - before);
      listeners.forEach(listener -> listener.tested(counted));
      if (wasHeldUp) {
        lock.notifyAll();
      }
      return newKeys;
    }
  }

  /** Shrinks what an earlier run had found, but not yet shrunk, when it was stopped. */
  private void diagnoseLeftovers(Campaign campaign) {
    for (KeyGroup left : campaign.tally.leftovers()) {
      Sample sample =
          campaign
              .source
              .block(left.firstIndex() / Block.SIZE)
              .samples()
              .get((int) (left.firstIndex() % Block.SIZE));
      Outcome again = examiner.blame(examiner.examineAll(List.of(sample))).get(0);
      if (again.label().isDefect()) {
        diagnose(campaign, campaign.tally.reopen(left, again));
      }
    }
  }

  private void diagnose(Campaign campaign, Tally.Key key) {
    long begun = System.nanoTime();
    Diagnosis diagnosis =
        diagnoser.diagnose(key.first, campaign.source.subject()::meetsAssumption, false);
    synchronized (lock) {
      key.diagnosis = diagnosis;
      campaign.tally.spend(new Timings(0, 0, 0, System.nanoTime() - begun));
      if (!isCutShort() && findingsSeen.add(diagnosis.id())) {
        campaign.noteNewFinding();
        listeners.forEach(listener -> listener.found(diagnosis));
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Both callers loop.
  private void await(long millis) {
    try {
      lock.wait(millis);
    } catch (InterruptedException e) {
      interrupt();
      Thread.currentThread().interrupt();
    }
  }
}
