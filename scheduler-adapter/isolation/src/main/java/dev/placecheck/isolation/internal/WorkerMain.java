package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Tracer;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A worker JVM: opens one scheduler and serves its parent's requests. */
final class WorkerMain {

  private final WireIn in;
  private final WireOut out;
  private final CurrentQuestion progress;
  private @Nullable Scheduler scheduler;
  private @Nullable Tracer tracer;

  private WorkerMain(Path progressFile) throws IOException {
    progress = new CurrentQuestion(progressFile);
    Files.delete(progressFile);
    in = new WireIn(new FileInputStream(WorkerCommand.REQUESTS));
    out = new WireOut(new FileOutputStream(WorkerCommand.REPLIES));
  }

  /** Takes the file of the {@link CurrentQuestion}. */
  public static void main(String[] args) {
    PrintStream errors = System.err;
    try {
      WorkerMain worker = new WorkerMain(Path.of(args[0]));
      if (!WorkerCommand.SHOWS_OUTPUT) {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        System.setOut(nowhere);
        System.setErr(nowhere);
      }
      worker.run();
    } catch (Throwable thrown) {
      thrown.printStackTrace(errors);
    } finally {
      halt();
    }
  }

  /** Waits for none of the scheduler's threads or shutdown hooks. */
  private static void halt() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(1);
  }

  private void run() throws IOException {
    while (true) {
      in.receive();
      WireValues.write(out, ((WorkerRequest) WireValues.read(in)).serve(this));
      out.send();
    }
  }

  Scheduler scheduler() {
    return Objects.requireNonNull(scheduler);
  }

  Tracer tracer() {
    if (tracer == null) {
      tracer = new LocalTracer(scheduler());
    }
    return tracer;
  }

  /** Returns a {@link Description}, or a failure. */
  Object open(SchedulerChoice choice) {
    try {
      AdapterSearch search = new AdapterSearch(choice);
      scheduler =
          search
              .in(
                  System.getProperty(TracingLoader.PATH) == null
                      ? ClassLoader.getSystemClassLoader()
                      : TracingLoader.install())
              .orElseThrow(search::unknown)
              .open(choice.settings());
      return Description.of(scheduler);
    } catch (Throwable thrown) {
      return new WorkerRequest.Failure(Crashes.ofOpening(choice.toString(), thrown));
    }
  }

  void answer(int count) {
    for (int index = 0; index < count; index++) {
      progress.set(index);
      Question question = QuestionCodec.read(in);
      QuestionCodec.writeAnswer(out, question, Crashes.ask(scheduler(), question));
    }
    progress.set(CurrentQuestion.NONE);
  }
}
