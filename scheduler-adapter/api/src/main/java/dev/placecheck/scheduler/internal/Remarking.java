package dev.placecheck.scheduler.internal;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A scheduler whose adapter can say more than its answers do. */
public interface Remarking {
  /** Returns what a scheduler has to add, which may be nothing. */
  static Remarking of(Scheduler scheduler) {
    return scheduler instanceof Remarking remarking ? remarking : new Remarking() {};
  }

  /**
   * Returns what a maintainer must know to repeat that answer, found by asking again. It is called
   * once for each finding's minimal case.
   */
  default List<Remark> remarksOn(Question question, Answer answer) {
    return List.of();
  }

  /**
   * Returns the documented limit under which the scheduler searched, for a free question that it
   * refused.
   */
  default Confinement confinement(Question question) {
    return Confinement.NONE;
  }

  /**
   * Returns the parts that the user added to the scheduler, such as Nova filters. A refusal's
   * reason names each one that refused, as a whole word.
   */
  default List<String> usersParts() {
    return List.of();
  }

  /** Returns the plugins or filters that a refusal's reason points to. */
  default List<String> partsBehind(String reason) {
    return usersParts().stream()
        .filter(
            part ->
                Pattern.compile("(?<!\\w)" + Pattern.quote(part) + "(?!\\w)")
                    .matcher(reason)
                    .find())
        .toList();
  }

  /** Lends a tracer for the time of a study, if the scheduler can have one. */
  default void lendTracer(Consumer<Tracer> study) {}
}
