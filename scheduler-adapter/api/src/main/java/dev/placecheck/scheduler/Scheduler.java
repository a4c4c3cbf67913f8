package dev.placecheck.scheduler;

import dev.placecheck.model.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A running scheduler. {@link SchedulerAdapter} gives the calling protocol. */
public interface Scheduler extends AutoCloseable {
  /** Returns what it can be asked. */
  Dialect dialect();

  /** Returns the modes that it answers in. */
  default Set<Mode> modes() {
    return Set.of(Mode.PINNED);
  }

  /**
   * Returns what a report should record to repeat the run, such as {@code version} and {@code
   * assertions}.
   */
  default Map<String, String> facts() {
    return Map.of();
  }

  /** Answers one question. Whatever it throws, errors included, is a crash of the scheduler. */
  Answer ask(Question question);

  /**
   * Answers independent questions, in order. Override it if the scheduler is faster on many at
   * once.
   */
  default List<Answer> askAll(List<Question> questions) {
    List<Answer> answers = new ArrayList<>(questions.size());
    for (Question question : questions) {
      try {
        answers.add(ask(question));
      } catch (Throwable thrown) {
        answers.add(Answer.Crashed.of(thrown));
      }
    }
    return answers;
  }

  /**
   * Writes a test that needs only the scheduler, and fails while it gives the wrong answer.
   *
   * @param question what to ask it
   * @param allowed whether the specification allows the question's plan. Where the scheduler
   *     chooses the plan, in free mode or to allocate: false if the plan that it returns is wrong,
   *     true if it should return one
   * @param summary what is wrong, in plain text of any characters
   * @return the source, or nothing if this adapter exports no tests
   */
  default Optional<String> export(Question question, boolean allowed, String summary) {
    return Optional.empty();
  }

  /**
   * Returns the binary names of the Java classes that implement a constraint, for line coverage.
   */
  default List<String> implementationClasses(String constraint) {
    return List.of();
  }

  /** Stops whatever {@link SchedulerAdapter#open} started. */
  @Override
  default void close() {}
}
