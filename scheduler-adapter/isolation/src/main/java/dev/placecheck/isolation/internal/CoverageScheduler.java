package dev.placecheck.isolation.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Remark;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Collects what JaCoCo saw after every batch, so that a worker's death loses nothing. */
final class CoverageScheduler extends IsolatedScheduler implements CoveredScheduler {
  private final LineRecorder recorder;

  private CoverageScheduler(FoundAdapter found, SchedulerChoice choice, LineRecorder recorder) {
    super(found, choice, List.of(recorder.agentOption()));
    this.recorder = recorder;
  }

  static CoveredScheduler open(FoundAdapter found, SchedulerChoice choice) {
    Set<String> classes = found.adapter().runsOutsideJvm() ? Set.of() : namedClasses(found, choice);
    if (classes.isEmpty()) {
      throw new BadInputException(
          "scheduler '"
              + choice
              + "' names no Java classes to measure\n"
              + "Coverage needs a scheduler in the JVM whose adapter gives implementationClasses.");
    }
    LineRecorder recorder = new LineRecorder(found.classpath(), classes);
    return new CoverageScheduler(found, choice, recorder);
  }

  /** Asks a plain worker first, so that the agent slows down these classes only. */
  private static Set<String> namedClasses(FoundAdapter found, SchedulerChoice choice) {
    try (Scheduler plain = new IsolatedScheduler(found, choice, List.of())) {
      return plain.dialect().constraints().keySet().stream()
          .flatMap(constraint -> plain.implementationClasses(constraint).stream())
          .collect(Collectors.toSet());
    }
  }

  @Override
  List<Answer> askOn(Worker worker, List<Question> questions) throws WorkerLost {
    List<Answer> answers = worker.ask(questions);
    recorder.add(worker.takeCoverage());
    return answers;
  }

  @Override
  List<Remark> remarkOn(Worker worker, Question question, Answer answer) throws WorkerLost {
    List<Remark> remarks = worker.remarksOn(question, answer);
    worker.takeCoverage(); // Lines that only an experiment ran were not tested.
    return remarks;
  }

  @Override
  public List<ClassCoverage> coverage(String constraint) {
    return implementationClasses(constraint).stream().map(recorder::linesOf).toList();
  }
}
