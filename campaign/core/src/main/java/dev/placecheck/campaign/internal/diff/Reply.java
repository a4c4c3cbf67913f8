package dev.placecheck.campaign.internal.diff;

import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.scheduler.Answer;
import java.util.List;
import java.util.Locale;

/**
 * What one side said to one case.
 *
 * @param exception the simple name of what it threw, or a few fixed words; the check that it fails;
 *     otherwise empty
 * @param detail its message, reason or plan, which is shown but never compared
 * @param frames the frames of its exception that matter
 */
public record Reply(
    String side,
    Stance stance,
    String exception,
    String detail,
    List<String> frames,
    Judgement judgement) {
  private static final int MOST_FRAMES = 3;

  /** An answer, with all left out that may vary between two that mean the same. */
  public enum Stance {
    /** It allows the case's plan, or returned one that breaks no formula. */
    ACCEPTS,
    REFUSES,
    INVALID_PLAN,
    CRASHES,
    TIMES_OUT,
    UNSUPPORTED,
    /** It fails a check that is about more than one plan. */
    FAILS;

    static Stance of(Outcome outcome) {
      if (outcome.label().isDefect() && !outcome.isOfTheSpec()) {
        return FAILS;
      }
      return switch (outcome.label()) {
        case CRASH -> CRASHES;
        case WRONG_CHOICE -> FAILS;
        case TIMEOUT -> TIMES_OUT;
        case UNSUPPORTED -> UNSUPPORTED;
        case SUCCESS, OVER_FILTERING, UNDER_FILTERING ->
            outcome.answer() instanceof Answer.Refused
                ? REFUSES
                : outcome.returned() == null || outcome.judged().holds() ? ACCEPTS : INVALID_PLAN;
      };
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** What the formulas say of an answer. */
  public enum Judgement {
    RIGHT,
    WRONG,
    /** There is no formula, no answer, or a refusal that nothing proves or disproves. */
    UNKNOWN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Reply of(String side, Outcome outcome, Judgement judgement) {
    String exception =
        outcome.answer() instanceof Answer.Crashed crash
            ? crash.type().substring(crash.type().lastIndexOf('.') + 1)
            : Stance.of(outcome) == Stance.FAILS ? outcome.evidence().check() : "";
    return new Reply(
        side,
        Stance.of(outcome),
        exception,
        detail(outcome),
        outcome.framesThatMatter().stream().limit(MOST_FRAMES).toList(),
        judgement);
  }

  private static String detail(Outcome outcome) {
    Answer answer = outcome.answer();
    if (answer instanceof Answer.Planned planned && outcome.returned() != null) {
      return Namer.describe(planned.plan());
    }
    if (answer instanceof Answer.Crashed crash) {
      return crash.message().strip();
    }
    if (answer instanceof Answer.Refused refused) {
      return refused.reason().strip();
    }
    return answer instanceof Answer.Unsupported unsupported ? unsupported.reason() : "";
  }

  public boolean answered() {
    return stance != Stance.TIMES_OUT && stance != Stance.UNSUPPORTED;
  }

  /** Returns all that is compared. */
  String essence() {
    return stance + " " + exception;
  }
}
