package dev.placecheck.scheduler.internal;

import dev.placecheck.model.Dialect;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A scheduler that leaves to another whatever it does not override. */
public abstract class ForwardingScheduler implements Scheduler, Remarking {
  protected final Scheduler scheduler;

  protected ForwardingScheduler(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  @Override
  public Dialect dialect() {
    return scheduler.dialect();
  }

  @Override
  public Set<Mode> modes() {
    return scheduler.modes();
  }

  @Override
  public Map<String, String> facts() {
    return scheduler.facts();
  }

  @Override
  public Answer ask(Question question) {
    return scheduler.ask(question);
  }

  @Override
  public List<Answer> askAll(List<Question> questions) {
    return scheduler.askAll(questions);
  }

  @Override
  public Optional<String> export(Question question, boolean allowed, String summary) {
    return scheduler.export(question, allowed, summary);
  }

  @Override
  public List<String> implementationClasses(String constraint) {
    return scheduler.implementationClasses(constraint);
  }

  @Override
  public List<Remark> remarksOn(Question question, Answer answer) {
    return Remarking.of(scheduler).remarksOn(question, answer);
  }

  @Override
  public Confinement confinement(Question question) {
    return Remarking.of(scheduler).confinement(question);
  }

  @Override
  public List<String> usersParts() {
    return Remarking.of(scheduler).usersParts();
  }

  @Override
  public List<String> partsBehind(String reason) {
    return Remarking.of(scheduler).partsBehind(reason);
  }

  @Override
  public void close() {
    scheduler.close();
  }
}
