package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Lapse;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.campaign.internal.check.ScenarioShape;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.shrink.TrialShrinker;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.scenario.Forecast;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A failing scenario, shrunk with quick plays and then confirmed.
 *
 * @param standing flaky if it does not fail each time, as when the scheduler breaks a tie at random
 */
record ScenarioShrinking(Outcome outcome, Diagnosis.Standing standing) {
  /** A scenario that fails every other time passes for steady once in 256. */
  private static final int REPEATS_WITH_A_TIE = 8;

  static ScenarioShrinking of(
      Examiner examiner, Outcome failure, Predicate<Trial> assumption, boolean keepNames) {
    ScenarioShrinking quick = shrink(examiner, true, failure, assumption, keepNames);
    if (quick.standing != Diagnosis.Standing.FLAKY || isTied(quick.outcome)) {
      return quick;
    }
    // Quick plays may have led it to a scenario that only fails in a race.
    return examiner.examine(failure.asked()).failsLike(failure)
        ? shrink(examiner, false, failure, assumption, keepNames)
        : new ScenarioShrinking(failure, Diagnosis.Standing.FLAKY);
  }

  private static ScenarioShrinking shrink(
      Examiner examiner,
      boolean hasty,
      Outcome failure,
      Predicate<Trial> assumption,
      boolean keepNames) {
    Predicate<Trial> promising = sameCourse(examiner, failure).and(assumption);
    Examiner trying = examiner.hasty(hasty);
    Set<Trial> refuted = new HashSet<>();
    Outcome[] latest = {failure};
    boolean minimal =
        TrialShrinker.shrink(
                examiner.oracle(),
                failure.trial(),
                (current, candidate) -> {
                  if (!candidate.schedule().isScenario()
                      || !promising.test(candidate)
                      || refuted.contains(candidate)) {
                    return false;
                  }
                  Outcome outcome = trying.examine(trying.judge(candidate));
                  boolean same =
                      outcome.failsLike(failure)
                          && (candidate.uses().size() < failure.trial().uses().size()
                              || ScenarioShape.partConcerned(examiner.oracle(), outcome)
                                  .equals(ScenarioShape.partConcerned(examiner.oracle(), failure)))
                          && (isTied(latest[0]) || !isTied(outcome));
                  if (same) {
                    latest[0] = outcome;
                  } else {
                    refuted.add(candidate);
                  }
                  return same;
                },
                keepNames)
            .minimal();
    Sample smallest = latest[0].asked();
    boolean steady =
        IntStream.range(0, isTied(latest[0]) ? REPEATS_WITH_A_TIE : 1)
                .allMatch(i -> trying.examine(smallest).failsLike(failure))
            && examiner.examine(smallest).failsLike(failure);
    return new ScenarioShrinking(
        latest[0],
        !steady
            ? Diagnosis.Standing.FLAKY
            : minimal ? Diagnosis.Standing.MINIMAL : Diagnosis.Standing.UNFINISHED);
  }

  /**
   * Spares the scheduler the candidates in which, by the rules, no VM is let in or evicts any more.
   */
  private static Predicate<Trial> sameCourse(Examiner examiner, Outcome failure) {
    Function<Trial, Forecast> forecast =
        trial -> Forecast.of(examiner.space().rulesIn(trial), trial.toCase());
    Forecast first = forecast.apply(failure.trial());
    Lapse.Kind kind = Playback.of(failure).map(Playback::lapse).map(Lapse::kind).orElse(null);
    boolean mustWake = kind == Lapse.Kind.STUCK && first.wakes();
    boolean mustEvict = kind == Lapse.Kind.WORSE_VICTIMS && first.evicts();
    return candidate ->
        (!mustWake || forecast.apply(candidate).wakes())
            && (!mustEvict || forecast.apply(candidate).evicts());
  }

  private static boolean isTied(Outcome outcome) {
    return Playback.of(outcome).filter(Playback::tied).isPresent();
  }
}
