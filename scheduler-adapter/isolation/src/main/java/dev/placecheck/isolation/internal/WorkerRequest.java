package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.Confinement;
import dev.placecheck.scheduler.internal.Remark;
import dev.placecheck.scheduler.internal.Tracer;
import java.util.List;
import java.util.Map;
import org.jacoco.agent.rt.RT;
import org.jspecify.annotations.Nullable;

/** Something for a worker to do. {@link WireValues} carries it there, and its reply back. */
interface WorkerRequest {
  /** Runs in the worker, and returns the reply. */
  @Nullable Object serve(WorkerMain worker);

  /** The reply to a request that could not be met. */
  record Failure(String message) {}

  record Open(String name, @Nullable String version, Map<String, String> options)
      implements WorkerRequest {
    @Override
    public Object serve(WorkerMain worker) {
      return worker.open(new SchedulerChoice(name, version, List.of(), options));
    }
  }

  /** The questions follow it, and their answers precede its reply. */
  record Ask(int questions) implements WorkerRequest {
    @Override
    public @Nullable Object serve(WorkerMain worker) {
      worker.answer(questions);
      return null;
    }
  }

  record Export(Question question, boolean allowed, String summary) implements WorkerRequest {
    @Override
    public @Nullable Object serve(WorkerMain worker) {
      try {
        return worker.scheduler().export(question, allowed, summary).orElse(null);
      } catch (RuntimeException e) {
        return new Failure(e.toString());
      }
    }
  }

  record RemarkOn(Question question, Answer answer) implements WorkerRequest {
    @Override
    public List<Remark> serve(WorkerMain worker) {
      return Remarks.on(worker.scheduler(), question, answer);
    }
  }

  record ConfinementOf(Question question) implements WorkerRequest {
    @Override
    public Confinement serve(WorkerMain worker) {
      return Remarks.confinement(worker.scheduler(), question);
    }
  }

  record TakeCoverage() implements WorkerRequest {
    @Override
    public byte[] serve(WorkerMain worker) {
      return RT.getAgent().getExecutionData(/* reset= */ true);
    }
  }

  record TakeTour(Question question) implements WorkerRequest {
    @Override
    public Tracer.Tour serve(WorkerMain worker) {
      return worker.tracer().tour(question);
    }
  }

  record TakeTrace(Question question, int changed) implements WorkerRequest {
    @Override
    public Tracer.Trace serve(WorkerMain worker) {
      return worker.tracer().trace(question, changed);
    }
  }

  record Close() implements WorkerRequest {
    @Override
    public @Nullable Object serve(WorkerMain worker) {
      worker.scheduler().close();
      return null;
    }
  }
}
