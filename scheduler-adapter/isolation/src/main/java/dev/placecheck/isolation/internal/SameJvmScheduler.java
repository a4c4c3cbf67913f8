package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.scheduler.internal.Confinement;
import dev.placecheck.scheduler.internal.ForwardingScheduler;
import dev.placecheck.scheduler.internal.Lifetime;
import dev.placecheck.scheduler.internal.Remark;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A scheduler in this JVM, on threads that are left behind when they hang. */
final class SameJvmScheduler extends ForwardingScheduler {
  private static final boolean DEBUGGING =
      ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
          .anyMatch(
              option -> option.startsWith("-agentlib:jdwp") || option.startsWith("-Xrunjdwp"));

  private static final Duration NO_LIMIT = ChronoUnit.FOREVER.getDuration();

  /** An adapter that runs outside the JVM minds the limits, but may have servers to restart. */
  private static final Duration OUTSIDE_SLACK = Duration.ofMinutes(2);

  private static final long CLOSE_SECONDS = 30;

  private final Lifetime lifetime = new Lifetime(this::stop);
  private final ExecutorService threads;
  private final boolean outsideJvm;
  private volatile boolean cold = true;

  SameJvmScheduler(SchedulerAdapter adapter, SchedulerSettings settings) {
    super(open(adapter, settings));
    outsideJvm = adapter.runsOutsideJvm();
    threads =
        Executors.newCachedThreadPool(
            task -> {
              Thread thread = Lifetime.daemon(adapter.name(), task);
              thread.setContextClassLoader(adapter.getClass().getClassLoader());
              return thread;
            });
    lifetime.begin();
  }

  private static Scheduler open(SchedulerAdapter adapter, SchedulerSettings settings) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(adapter.getClass().getClassLoader());
    try {
      return adapter.open(settings);
    } catch (BadInputException | CancellationException e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      throw new BadInputException(Crashes.ofOpening(adapter.name(), e), e);
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  @Override
  public Optional<String> export(Question question, boolean allowed, String summary) {
    lifetime.check();
    return scheduler.export(question, allowed, summary);
  }

  @Override
  public Confinement confinement(Question question) {
    AtomicReference<Confinement> found = new AtomicReference<>(Remarks.UNKNOWN);
    supervise(
        () -> found.set(Remarks.confinement(scheduler, question)),
        new AtomicInteger(),
        new AtomicBoolean(),
        step -> Remarks.limitFor(question));
    return Objects.requireNonNull(found.get());
  }

  @Override
  public List<Remark> remarksOn(Question question, Answer answer) {
    AtomicReference<List<Remark>> remarks = new AtomicReference<>(List.of());
    supervise(
        () -> remarks.set(Remarks.on(scheduler, question, answer)),
        new AtomicInteger(),
        new AtomicBoolean(),
        step -> Remarks.limitFor(question));
    return Objects.requireNonNull(remarks.get());
  }

  @Override
  public Answer ask(Question question) {
    return askAll(List.of(question)).get(0);
  }

  @Override
  public List<Answer> askAll(List<Question> questions) {
    List<Answer> answers = new ArrayList<>(questions.size());
    while (answers.size() < questions.size()) {
      List<Question> rest = questions.subList(answers.size(), questions.size());
      answers.addAll(outsideJvm ? askTogether(rest) : askUntilHang(rest));
    }
    lifetime.check();
    return answers;
  }

  /** Returns the answers up to and including that of the first question that hangs. */
  private List<Answer> askUntilHang(List<Question> questions) {
    Answer[] answers = new Answer[questions.size()];
    AtomicInteger answered = new AtomicInteger();
    AtomicBoolean abandoned = new AtomicBoolean();
    Runnable batch =
        () -> {
          for (int index = 0; index < answers.length && !abandoned.get(); index++) {
            answers[index] = Crashes.ask(scheduler, questions.get(index));
            answered.set(index + 1);
          }
        };
    int hung =
        supervise(
            batch,
            answered,
            abandoned,
            index -> index < answers.length ? questions.get(index).timeLimit() : NO_LIMIT);
    if (hung == CurrentQuestion.NONE || hung == answers.length) {
      return Arrays.asList(answers);
    }
    return Stream.concat(Arrays.stream(answers, 0, hung), Stream.of(new Answer.TimedOut()))
        .toList();
  }

  /** Hands the whole batch to an adapter that may answer many questions faster than one by one. */
  private List<Answer> askTogether(List<Question> questions) {
    List<Answer> answers = new ArrayList<>();
    Duration limit =
        questions.stream().map(Question::timeLimit).max(Comparator.naturalOrder()).orElseThrow();
    Duration total =
        limit.toDays() > 0 ? NO_LIMIT : limit.multipliedBy(questions.size()).plus(OUTSIDE_SLACK);
    Runnable batch = () -> answers.addAll(batchOrOneByOne(questions));
    if (supervise(batch, new AtomicInteger(), new AtomicBoolean(), index -> total)
        != CurrentQuestion.NONE) {
      return Collections.nCopies(questions.size(), new Answer.TimedOut());
    }
    if (answers.stream()
        .anyMatch(answer -> answer instanceof Answer.Crashed crash && crash.frames().isEmpty())) {
      lifetime.checkAfterSignal(); // Ctrl-C reaches the adapter's processes too.
    }
    return answers;
  }

  private List<Answer> batchOrOneByOne(List<Question> questions) {
    try {
      List<Answer> answers = List.copyOf(scheduler.askAll(questions));
      if (answers.size() == questions.size()) {
        return answers;
      }
    } catch (Throwable thrown) {
      // Asking one by one shows which question is to blame.
    }
    List<Answer> answers = new ArrayList<>();
    for (Question question : questions) {
      lifetime.check();
      answers.add(Crashes.ask(scheduler, question));
    }
    return answers;
  }

  /**
   * Runs a batch on another thread. Returns the step that hung, or {@link CurrentQuestion#NONE}.
   */
  private int supervise(
      Runnable batch, AtomicInteger step, AtomicBoolean abandoned, IntFunction<Duration> limits) {
    Future<?> running = submit(batch);
    StepTimer timer = new StepTimer(cold);
    try {
      while (!finishes(running, StepTimer.TICK_MILLIS)) {
        lifetime.check();
        int current = step.get();
        if (!DEBUGGING && timer.isExhausted(current, limits.apply(current))) {
          return current;
        }
      }
      return CurrentQuestion.NONE;
    } finally {
      cold = false;
      abandoned.set(true);
      running.cancel(true);
    }
  }

  private Future<?> submit(Runnable task) {
    lifetime.check();
    try {
      return threads.submit(task);
    } catch (RejectedExecutionException closed) {
      throw Lifetime.cancelled();
    }
  }

  private static boolean finishes(Future<?> running, long millis) {
    try {
      running.get(millis, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      throw Lifetime.interrupted();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof CancellationException cancelled
          ? cancelled
          : new IllegalStateException("the scheduler's thread failed", e.getCause());
    }
  }

  @Override
  public void close() {
    lifetime.end();
  }

  /** Closes on another thread, since a hung one may hold the scheduler's lock. */
  private void stop() {
    boolean interrupted = Thread.interrupted();
    try {
      finishes(threads.submit(scheduler::close), TimeUnit.SECONDS.toMillis(CLOSE_SECONDS));
    } finally {
      threads.shutdownNow();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
