package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Tracer;

/** The tracing worker's end of a {@link Tracer}. */
final class LocalTracer implements Tracer {
  /**
   * A changed or neighbouring question may take so many times the steps of the toured one, and
   * some.
   */
  private static final int STEP_FACTOR = 10;

  private static final int SPARE_STEPS = 100_000;

  private final Scheduler scheduler;
  private int mostSteps = Integer.MAX_VALUE;
  private int steps;

  LocalTracer(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  @Override
  public Tour tour(Question question) {
    // The first time fills the scheduler's caches, as an earlier study may have done.
    ask(question, UNCHANGED, Integer.MAX_VALUE, false);
    ask(question, UNCHANGED, Integer.MAX_VALUE, true);
    mostSteps = (int) Math.min(Integer.MAX_VALUE, (long) steps * STEP_FACTOR + SPARE_STEPS);
    return new Tour(TraceProbes.inOrder(), Transcript.lines());
  }

  @Override
  public Trace trace(Question question, int changed) {
    int known = TraceProbes.registered();
    Answer answer = ask(question, changed, mostSteps, false);
    if (TraceProbes.registered() > known) {
      // What classes run as they load is no part of the question.
      answer = ask(question, changed, mostSteps, false);
    }
    return new Trace(
        withoutGates(answer),
        changed == UNCHANGED ? TraceProbes.reached().toByteArray() : new byte[0]);
  }

  private Answer ask(Question question, int changed, int limit, boolean listens) {
    Transcript.restart(listens);
    TraceProbes.start(changed, limit);
    Answer answer = Crashes.ask(scheduler, question);
    steps = TraceProbes.stop();
    return answer;
  }

  private static Answer withoutGates(Answer answer) {
    return answer instanceof Answer.Crashed crash
        ? new Answer.Crashed(
            crash.type(),
            crash.message(),
            crash.frames().stream().filter(frame -> !frame.contains(ProbeWriter.GATE)).toList())
        : answer;
  }
}
