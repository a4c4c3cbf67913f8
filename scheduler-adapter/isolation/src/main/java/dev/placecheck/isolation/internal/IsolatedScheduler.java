package dev.placecheck.isolation.internal;

import dev.placecheck.model.Dialect;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Confinement;
import dev.placecheck.scheduler.internal.Remark;
import dev.placecheck.scheduler.internal.Remarking;
import dev.placecheck.scheduler.internal.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A scheduler in worker JVMs, where losing a worker costs only the question that it was on. */
class IsolatedScheduler implements Scheduler, Remarking {
  private final WorkerPool pool;
  private final Description description;
  private final TracerLender tracers;

  IsolatedScheduler(FoundAdapter found, SchedulerChoice choice, List<String> javaOptions) {
    pool = new WorkerPool(new WorkerCommand(found.classpath(), javaOptions), choice);
    tracers = new TracerLender(found, choice);
    description = pool.open();
  }

  @Override
  public Dialect dialect() {
    return description.dialect();
  }

  @Override
  public Set<Mode> modes() {
    return description.modes();
  }

  @Override
  public Map<String, String> facts() {
    return description.facts();
  }

  @Override
  public List<String> implementationClasses(String constraint) {
    return description.classes().getOrDefault(constraint, List.of());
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
      try {
        answers.addAll(pool.run(worker -> askOn(worker, rest)));
      } catch (WorkerLost lost) {
        if (lost.question == CurrentQuestion.NONE) {
          throw unusable(lost);
        }
        // The earlier answers died with the worker.
        answers.addAll(askAll(rest.subList(0, lost.question)));
        answers.add(lost.answer);
      }
    }
    return answers;
  }

  List<Answer> askOn(Worker worker, List<Question> questions) throws WorkerLost {
    return worker.ask(questions);
  }

  @Override
  public Optional<String> export(Question question, boolean allowed, String summary) {
    try {
      return pool.run(worker -> worker.export(question, allowed, summary));
    } catch (WorkerLost lost) {
      throw unusable(lost);
    }
  }

  @Override
  public List<String> usersParts() {
    return description.usersParts();
  }

  @Override
  public List<Remark> remarksOn(Question question, Answer answer) {
    try {
      return pool.run(worker -> remarkOn(worker, question, answer));
    } catch (WorkerLost lost) {
      return List.of();
    }
  }

  @Override
  public Confinement confinement(Question question) {
    try {
      return pool.run(worker -> worker.confinement(question));
    } catch (WorkerLost lost) {
      return Remarks.UNKNOWN;
    }
  }

  @Override
  public void lendTracer(Consumer<Tracer> study) {
    tracers.lend(description, study);
  }

  List<Remark> remarkOn(Worker worker, Question question, Answer answer) throws WorkerLost {
    return worker.remarksOn(question, answer);
  }

  private static IllegalStateException unusable(WorkerLost lost) {
    return new IllegalStateException(
        "the scheduler fails while it is on no question: " + lost.getMessage(), lost);
  }

  @Override
  public void close() {
    tracers.close();
    pool.close();
  }
}
