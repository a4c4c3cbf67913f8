package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Confinement;
import dev.placecheck.scheduler.internal.Remark;
import dev.placecheck.scheduler.internal.Remarking;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Gets an adapter's remarks. If it fails or hangs on them, the finding has none. */
final class Remarks {
  /** Remarks take several experiments, for which a short limit on one question is too little. */
  private static final Duration LEAST_LIMIT = Duration.ofSeconds(5);

  private Remarks() {}

  static Duration limitFor(Question question) {
    return Collections.max(List.of(question.timeLimit(), LEAST_LIMIT));
  }

  static List<Remark> on(Scheduler scheduler, Question question, Answer answer) {
    try {
      return List.copyOf(Remarking.of(scheduler).remarksOn(question, answer));
    } catch (Throwable thrown) {
      return List.of();
    }
  }

  /** A limit that cannot be worked out must raise no alarm. */
  static final Confinement UNKNOWN =
      Confinement.excludingAll(
          "the scheduler limits its search, and its adapter could not tell how");

  static Confinement confinement(Scheduler scheduler, Question question) {
    try {
      return Remarking.of(scheduler).confinement(question);
    } catch (Throwable thrown) {
      return UNKNOWN;
    }
  }
}
