package dev.placecheck.scheduler.internal;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import java.io.Serial;
import java.util.List;

/**
 * A copy of a scheduler that tells which places of its code a question reaches. One thread uses it.
 */
public interface Tracer {
  /** In place of a site's number: the code runs as it is. */
  int UNCHANGED = -1;

  /** What is at a site, and so how it can be changed. */
  enum Kind {
    /** A line, or one way out of a condition. It cannot be changed. */
    PASSAGE,
    /** A return, reached only with null. It cannot be changed. */
    NULL,
    /** A condition or a boolean result, which can be reversed. */
    CONDITION,
    /** A call of the scheduler's own that returns nothing, which can be left out. */
    CALL,
    /** A call that gives Choco a constraint, which can be left out. */
    POST,
    /** A call that narrows a variable of Choco or fails, as propagators do. It can be left out. */
    PRUNING
  }

  /** A place in the code. Its number means something to this tracer only. */
  record Site(int number, Kind kind, String className, String method, int line) {}

  /** An answer, with the numbers of the sites that were reached as the bytes of a bit set. */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares traces.
  record Trace(Answer answer, byte[] reached) {}

  /**
   * The sites that a question reached, in the order of their first visits, and the last lines that
   * it logged.
   */
  record Tour(List<Site> sites, List<String> log) {}

  /** The copy died or hung, and answers no more. */
  final class Gone extends RuntimeException {
    @Serial private static final long serialVersionUID = 1;

    public Gone(Throwable cause) {
      super(cause);
    }
  }

  /** Asks, and describes the way. It also sets how many steps later questions may take. */
  Tour tour(Question question);

  /** Asks with one site changed, or none. Too many steps are a crash. */
  Trace trace(Question question, int changed);
}
