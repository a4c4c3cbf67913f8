package dev.placecheck.isolation.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.Confinement;
import dev.placecheck.scheduler.internal.Lifetime;
import dev.placecheck.scheduler.internal.Remark;
import dev.placecheck.scheduler.internal.Tether;
import dev.placecheck.scheduler.internal.Tracer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The parent's end of one worker JVM. One thread at a time makes requests. */
final class Worker {
  /** For anything but a question: starting, exporting, and passing a batch to and fro. */
  private static final Duration CHORE_LIMIT = Duration.ofMinutes(2);

  private static final Duration CLOSE_LIMIT = Duration.ofSeconds(2);
  private static final long EXIT_SECONDS = 5;

  /** A traced question is asked twice, and may have classes to rewrite first. */
  private static final int TRACE_FACTOR = 4;

  /** A scheduler that throws may leave threads behind, which must not pile up. */
  private static final int MOST_FAILURES = 2_000;

  private record Exchange(
      Thread caller, List<Question> questions, Duration choreLimit, StepTimer timer) {}

  private final Path progressFile;
  private final CurrentQuestion progress;
  private final Tether tether;
  private final Process process;
  private final WireOut out;
  private final WireIn in;
  private boolean cold = true;
  private long failures;
  private volatile @Nullable Exchange exchange;
  private volatile @Nullable Integer overdue;

  Worker(WorkerCommand command) throws IOException {
    progressFile = CurrentQuestion.newFile();
    try {
      progress = new CurrentQuestion(progressFile);
      tether = command.start(progressFile);
    } catch (IOException | RuntimeException e) {
      Files.delete(progressFile);
      throw e;
    }
    process = tether.process();
    out = new WireOut(process.getOutputStream());
    in = new WireIn(process.getInputStream());
  }

  Description open(SchedulerChoice choice) throws WorkerLost {
    Object reply =
        call(
            new WorkerRequest.Open(choice.name(), choice.version(), choice.options()), CHORE_LIMIT);
    if (reply instanceof WorkerRequest.Failure failure) {
      throw new BadInputException(failure.message());
    }
    return (Description) requireNonNull(reply);
  }

  List<Answer> ask(List<Question> questions) throws WorkerLost {
    WireValues.write(out, new WorkerRequest.Ask(questions.size()));
    questions.forEach(question -> QuestionCodec.write(out, question));
    exchange(questions, CHORE_LIMIT);
    cold = false;
    List<Answer> answers = new ArrayList<>(questions.size());
    for (Question question : questions) {
      answers.add(QuestionCodec.readAnswer(in, question));
    }
    failures +=
        answers.stream()
            .filter(answer -> answer instanceof Answer.Crashed || answer instanceof Answer.TimedOut)
            .count();
    return answers;
  }

  Optional<String> export(Question question, boolean allowed, String summary) throws WorkerLost {
    Object reply = call(new WorkerRequest.Export(question, allowed, summary), CHORE_LIMIT);
    if (reply instanceof WorkerRequest.Failure failure) {
      throw new IllegalStateException("the adapter could not export a test: " + failure.message());
    }
    return Optional.ofNullable((String) reply);
  }

  @SuppressWarnings("unchecked") // That request has no other reply.
  List<Remark> remarksOn(Question question, Answer answer) throws WorkerLost {
    WorkerRequest request = new WorkerRequest.RemarkOn(question, answer);
    return (List<Remark>) requireNonNull(call(request, Remarks.limitFor(question)));
  }

  Confinement confinement(Question question) throws WorkerLost {
    return (Confinement)
        requireNonNull(call(new WorkerRequest.ConfinementOf(question), CHORE_LIMIT));
  }

  /** Makes a request of a tracing worker, which is of no more use if that fails. */
  Object trace(WorkerRequest request, Question question) {
    try {
      return requireNonNull(call(request, Remarks.limitFor(question).multipliedBy(TRACE_FACTOR)));
    } catch (WorkerLost lost) {
      overdue = CurrentQuestion.NONE;
      throw new Tracer.Gone(lost);
    }
  }

  byte[] takeCoverage() throws WorkerLost {
    return (byte[]) requireNonNull(call(new WorkerRequest.TakeCoverage(), CHORE_LIMIT));
  }

  /** Gives an idle worker's scheduler a moment to close. */
  void closeScheduler() {
    try {
      call(new WorkerRequest.Close(), CLOSE_LIMIT);
    } catch (WorkerLost | CancellationException e) {
      // It is about to be killed anyway.
    }
  }

  private @Nullable Object call(WorkerRequest request, Duration limit) throws WorkerLost {
    WireValues.write(out, request);
    exchange(List.of(), limit);
    return WireValues.readOrNull(in);
  }

  private void exchange(List<Question> questions, Duration choreLimit) throws WorkerLost {
    exchange = new Exchange(Thread.currentThread(), questions, choreLimit, new StepTimer(cold));
    try {
      out.send();
      in.receive();
    } catch (IOException e) {
      throw autopsy();
    } finally {
      synchronized (this) {
        exchange = null;
      }
    }
  }

  /** Kills the worker if it is late or its caller gave up, which ends the caller's wait. */
  synchronized void watch() {
    Exchange current = exchange;
    if (current == null || overdue != null) {
      return;
    }
    int index = progress.get();
    Duration limit =
        index == CurrentQuestion.NONE
            ? current.choreLimit()
            : current.questions().get(index).timeLimit();
    if (current.caller().isInterrupted() || current.timer().isExhausted(index, limit)) {
      overdue = index;
      tether.kill();
    }
  }

  /** Returns false if {@link #watch} killed it, even just after its reply, or if it is worn out. */
  boolean isUsable() {
    return overdue == null && failures < MOST_FAILURES;
  }

  private WorkerLost autopsy() {
    Integer late = overdue;
    if (late != null) {
      return new WorkerLost("it did not answer in time", late, new Answer.TimedOut(), false);
    }
    try {
      if (!process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS)) {
        tether.kill();
      }
      int status = process.waitFor();
      String lastWords = tether.output().strip();
      Answer.Crashed crash = Crashes.ofExit(status, lastWords);
      String message = (crash.message() + "\n" + lastWords).strip();
      return new WorkerLost(message, progress.get(), crash, Crashes.isSignal(status));
    } catch (InterruptedException e) {
      throw Lifetime.interrupted();
    }
  }

  /** Ends the worker and whatever it started, and waits until it is gone. */
  void kill() {
    tether.close();
    try {
      Files.deleteIfExists(progressFile);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
