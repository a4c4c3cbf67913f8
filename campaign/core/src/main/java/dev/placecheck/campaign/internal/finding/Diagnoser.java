package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.explain.Explanations;
import dev.placecheck.campaign.internal.label.Aftermath;
import dev.placecheck.campaign.internal.label.Cause;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.campaign.internal.label.Outcome;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.shrink.Shrinker;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.Violation;
import dev.placecheck.scheduler.Mode;
import java.util.List;
import java.util.function.Predicate;

/** Repeats, shrinks and explains one failure. */
public final class Diagnoser {
  private static final int REPEATS = 2;

  private final Examiner examiner;

  public Diagnoser(Examiner examiner) {
    this.examiner = examiner;
  }

  /**
   * Diagnoses a defect.
   *
   * @param assumption what the smaller cases must still meet
   */
  public Diagnosis diagnose(Outcome failure, Predicate<Trial> assumption, boolean keepNames) {
    for (int i = 0; i < REPEATS; i++) {
      if (!examiner.examine(failure.asked()).failsLike(failure)) {
        return diagnosis(
            Signature.ofUnshrunk(failure, "flaky"),
            failure,
            Cause.UNKNOWN,
            Diagnosis.Standing.FLAKY);
      }
    }
    SameFailure same = new SameFailure(examiner, failure, assumption);
    Shrinker.Result result = Shrinker.shrink(examiner.oracle(), failure.trial(), same, keepNames);
    Outcome minimal = same.latest();
    Cause cause = causeOf(minimal);
    return diagnosis(
        Signature.of(examiner.oracle(), minimal, cause),
        minimal,
        cause,
        result.minimal() ? Diagnosis.Standing.MINIMAL : Diagnosis.Standing.UNFINISHED);
  }

  private Cause causeOf(Outcome minimal) {
    Aftermath aftermath = minimal.aftermath();
    if (aftermath != null && aftermath.cause() != null) {
      return aftermath.cause();
    }
    // A free scheduler dodges an experiment by choosing another plan, so its wrong plan is pinned.
    if (aftermath == null
        && examiner.mode() == Mode.FREE
        && minimal.label() == Label.UNDER_FILTERING
        && examiner.scheduler().modes().contains(Mode.PINNED)) {
      Examiner pinned =
          new Examiner(examiner.oracle(), examiner.scheduler(), Mode.PINNED, examiner.timeLimit());
      Outcome again = pinned.examine(minimal.judged());
      if (again.label() == Label.UNDER_FILTERING) {
        return new CauseFinder(pinned, again).find();
      }
    }
    return new CauseFinder(examiner, minimal).find();
  }

  /**
   * Describes a failure as it is, without asking the scheduler: for a time-out, or a run that is
   * cut short.
   */
  public Diagnosis asItIs(Outcome failure) {
    return diagnosis(
        Signature.ofUnshrunk(failure, "unshrunk"),
        failure,
        Cause.UNKNOWN,
        Diagnosis.Standing.UNSHRUNK);
  }

  private Diagnosis diagnosis(
      String id, Outcome outcome, Cause cause, Diagnosis.Standing standing) {
    Blame blame = Blame.of(outcome);
    return new Diagnosis(
        id,
        blame.constraint(),
        blame.restriction(),
        outcome.label(),
        cause,
        standing,
        outcome.trial().toCase(),
        outcome.asked().holds(),
        Explanations.of(examiner.oracle(), examiner.mode(), outcome));
  }

  /** Shrinks a violated case towards its first violation, with no scheduler. */
  public static Shrinker.Result shrinkViolation(Oracle oracle, Sample violated, boolean keepNames) {
    Violation first = violated.verdict().first();
    List<Rule> broken =
        violated.verdict().violations().stream().map(violation -> violation.use().rule()).toList();
    return Shrinker.shrink(
        oracle,
        violated.trial(),
        (current, candidate) -> {
          Verdict verdict = oracle.judge(candidate);
          return !verdict.holds()
              && verdict.first().use().rule().equals(first.use().rule())
              && verdict.first().isInitial() == first.isInitial()
              && verdict.violations().stream()
                  .allMatch(violation -> broken.contains(violation.use().rule()));
        },
        keepNames);
  }
}
