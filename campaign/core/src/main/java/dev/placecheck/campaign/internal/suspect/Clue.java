package dev.placecheck.campaign.internal.suspect;

import dev.placecheck.scheduler.internal.Tracer;

/**
 * One sign that a place in the scheduler is at fault.
 *
 * @param line 0 if unknown
 * @param weight how much it says; the weights of the clues to one line add up
 * @param failing how many failing cases ran the line, or were cured by its change
 * @param passing how many passing cases ran the line, or still pass with its change
 */
public record Clue(
    String className,
    String method,
    int line,
    Sign sign,
    double weight,
    Share failing,
    Share passing) {
  /** What was seen. */
  public enum Sign {
    /** The exception came from there. */
    THROWS,
    /** It is further down the exception's stack. */
    CALLS,
    /** The scheduler's reason names that plugin or filter. */
    REFUSES,
    /** Failing cases run it more than passing ones. */
    RUNS,
    /** It returns null, and the crash is on a null. */
    NULL,
    /** Reversing its condition cures the case. */
    CONDITION,
    /** Leaving its call out cures the case. */
    CALL,
    /** Leaving out the constraint that it posts cures the case. */
    POST,
    /** Leaving out its pruning cures the case. */
    PRUNING
  }

  /** So many cases of so many. */
  public record Share(int some, int all) {
    static final Share NONE = new Share(0, 0);

    Share plus(boolean counts) {
      return new Share(some + (counts ? 1 : 0), all + 1);
    }

    int others() {
      return all - some;
    }
  }

  static Clue at(Tracer.Site site, Sign sign, double weight, Share failing, Share passing) {
    return new Clue(site.className(), site.method(), site.line(), sign, weight, failing, passing);
  }
}
