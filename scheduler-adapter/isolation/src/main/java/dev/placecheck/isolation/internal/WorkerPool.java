package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.internal.Lifetime;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The worker JVMs of one scheduler: starts them on demand, watches them and replaces them. */
final class WorkerPool {
  /** How often in a row a worker may be lost with no question to blame. */
  private static final int ATTEMPTS = 3;

  /**
   * To start and warm. The threads of a brief run share one worker until they have queued this
   * long.
   */
  private static final Duration COST_OF_A_WORKER = Duration.ofSeconds(2);

  /** Something to do with a worker. */
  interface Task<T> {
    T runOn(Worker worker) throws WorkerLost;
  }

  private final WorkerCommand command;
  private final SchedulerChoice choice;
  private final Lifetime lifetime = new Lifetime(this::stopAll);
  private final Set<Worker> all = ConcurrentHashMap.newKeySet();
  private final BlockingDeque<Worker> idle = new LinkedBlockingDeque<>();
  private final AtomicLong nanosQueued = new AtomicLong();
  private final Thread watchdog = Lifetime.daemon("watchdog", this::watch);

  WorkerPool(WorkerCommand command, SchedulerChoice choice) {
    this.command = command;
    this.choice = choice;
  }

  /** Starts no worker yet. */
  void begin() {
    lifetime.begin();
    watchdog.start();
  }

  /** Starts the first worker, and returns what its scheduler says of itself. */
  Description open() {
    begin();
    try {
      return persistently(() -> use(launch(), worker -> worker.open(choice)));
    } catch (WorkerLost lost) {
      close();
      throw new BadInputException(
          "scheduler '"
              + choice
              + "' did not start: "
              + lost.getMessage()
              + "\nCheck its class path, "
              + WorkerCommand.HEAP
              + " and "
              + WorkerCommand.JAVA_OPTIONS
              + ".",
          lost);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Runs a task on an idle or new worker, and again if that is lost while on no question. */
  <T> T run(Task<T> task) throws WorkerLost {
    return persistently(
        () -> {
          Worker used = warmest();
          return used != null
              ? use(used, task)
              : use(
                  launch(),
                  fresh -> {
                    fresh.open(choice);
                    return task.runOn(fresh);
                  });
        });
  }

  /** Returns the worker that was used last, or null if a new one is called for. */
  private @Nullable Worker warmest() {
    long patience =
        WorkerCommand.IS_BRIEF && !all.isEmpty()
            ? COST_OF_A_WORKER.toNanos() - nanosQueued.get()
            : 0;
    if (patience <= 0) {
      return idle.pollFirst();
    }
    long start = System.nanoTime();
    try {
      return idle.pollFirst(patience, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      throw Lifetime.interrupted();
    } finally {
      nanosQueued.addAndGet(System.nanoTime() - start);
    }
  }

  private interface Attempt<T> {
    T make() throws WorkerLost;
  }

  private <T> T persistently(Attempt<T> attempt) throws WorkerLost {
    for (int count = 1; ; count++) {
      lifetime.check();
      try {
        return attempt.make();
      } catch (WorkerLost lost) {
        if (lost.signalled) {
          lifetime.checkAfterSignal();
        }
        lifetime.check();
        if (lost.question != CurrentQuestion.NONE
            || lost.answer instanceof Answer.TimedOut
            || count == ATTEMPTS) {
          throw lost;
        }
      }
    }
  }

  private <T> T use(Worker worker, Task<T> task) throws WorkerLost {
    boolean reusable = false;
    try {
      T result = task.runOn(worker);
      reusable = worker.isUsable();
      return result;
    } finally {
      if (reusable) {
        idle.addFirst(worker);
      } else {
        worker.kill();
        all.remove(worker);
      }
    }
  }

  /** Synchronized with {@link #stopAll}, so that no worker starts behind its back. */
  private synchronized Worker launch() {
    lifetime.check();
    try {
      Worker worker = new Worker(command);
      all.add(worker);
      return worker;
    } catch (IOException e) {
      throw new UncheckedIOException("could not start a JVM for scheduler '" + choice + "'", e);
    }
  }

  private void watch() {
    while (!Thread.currentThread().isInterrupted()) {
      all.forEach(Worker::watch);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(StepTimer.TICK_MILLIS));
    }
  }

  void close() {
    lifetime.end();
  }

  private synchronized void stopAll() {
    for (Worker worker = idle.poll(); worker != null; worker = idle.poll()) {
      worker.closeScheduler();
    }
    watchdog.interrupt();
    all.forEach(Worker::kill);
  }
}
