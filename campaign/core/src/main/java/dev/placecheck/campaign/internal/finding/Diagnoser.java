package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.check.Deadline;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.explain.Narrator;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.shrink.TrialShrinker;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.Violation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Repeats, shrinks and explains one failure. */
public final class Diagnoser {
  private static final int REPEATS = 2;

  private final Examiner examiner;
  private final Narrator narrator;
  private final Map<Trial, Study> studied = new ConcurrentHashMap<>();
  private final Map<Trial, Nearby> probed = new ConcurrentHashMap<>();
  private final Map<List<Object>, Diagnosis> told = new ConcurrentHashMap<>();

  public Diagnoser(Examiner examiner, Narrator narrator) {
    this.examiner = examiner;
    this.narrator = narrator;
  }

  public Examiner examiner() {
    return examiner;
  }

  public Diagnoser until(Deadline deadline) {
    return new Diagnoser(examiner.until(deadline), narrator);
  }

  /**
   * Diagnoses a defect.
   *
   * @param assumption what the smaller cases must still meet
   */
  public Diagnosis diagnose(Outcome failure, Predicate<Trial> assumption, boolean keepNames) {
    if (failure.trial().schedule().isScenario()) {
      ScenarioShrinking shrunk = ScenarioShrinking.of(examiner, failure, assumption, keepNames);
      String id =
          shrunk.standing() == Diagnosis.Standing.FLAKY
              ? Signature.ofUnshrunk(shrunk.outcome(), "flaky")
              : Signature.of(examiner.oracle(), shrunk.outcome(), Cause.UNKNOWN);
      return diagnosis(id, shrunk.outcome(), Cause.UNKNOWN, shrunk.standing(), Set.of())
          .with(new Probes(Kin.of(examiner, shrunk.outcome()), null));
    }
    for (int i = 0; i < REPEATS; i++) {
      if (!examiner.examine(failure.asked()).failsLike(failure)) {
        return diagnosis(
            Signature.ofUnshrunk(failure, "flaky"),
            failure,
            Cause.UNKNOWN,
            Diagnosis.Standing.FLAKY,
            Set.of());
      }
    }
    Shrunk shrunk = shrinkWithoutSliding(failure, assumption, keepNames);
    Outcome minimal = shrunk.outcome();
    Cause cause = shrunk.study().cause();
    Diagnosis.Standing standing =
        shrunk.minimal() ? Diagnosis.Standing.MINIMAL : Diagnosis.Standing.UNFINISHED;
    List<Object> identity = List.of(minimal.trial(), minimal.label(), minimal.site(), standing);
    Diagnosis found = told.get(identity);
    if (found == null) {
      found =
          diagnosis(
              Signature.of(examiner.oracle(), minimal, cause),
              minimal,
              cause,
              standing,
              shrunk.study().cures());
      told.put(identity, found);
    }
    return found.with(probe(minimal, found, assumption));
  }

  /** Tracing is slow, so the suspects and the log are those of the minimal case. */
  private Explanation ordinaryExplanation(Outcome grown, Diagnosis minimal) {
    @SuppressWarnings("UnnecessaryMethodReference") // It leaves the narrator's own tracing behind.
    Narrator untraced = narrator::explain;
    return untraced
        .remarked(examiner, grown)
        .traced(minimal.explanation().suspects(), minimal.explanation().log());
  }

  private record Nearby(Set<String> kin, Optional<Outcome> grown, Optional<Diagnosis> ordinary) {}

  /** Like a study, it is done once for each minimal case. */
  private Probes probe(Outcome minimal, Diagnosis found, Predicate<Trial> assumption) {
    Nearby nearby = probed.get(minimal.trial());
    if (nearby == null) {
      Optional<Outcome> grown = OrdinaryCase.of(examiner, minimal);
      Asked asked = withThePlanGiven(minimal);
      nearby =
          new Nearby(
              Kin.of(asked.examiner(), asked.outcome()),
              grown,
              grown.map(
                  outcome ->
                      found.shownBy(
                          outcome.trial().toCase(),
                          outcome.asked().holds(),
                          ordinaryExplanation(outcome, found))));
      probed.put(minimal.trial(), nearby);
    }
    boolean assumed = nearby.grown().map(Outcome::trial).filter(assumption).isPresent();
    return new Probes(nearby.kin(), assumed ? nearby.ordinary().orElseThrow() : null);
  }

  /** Diagnoses what is left of a failure once a remedy is met, if the remedy does not cure it. */
  public Optional<Diagnosis> diagnoseDespite(Outcome failure, Remedy remedy) {
    return new Variations(examiner, failure)
        .despite(remedy)
        .map(left -> diagnose(examiner.blame(List.of(left)).get(0), remedy::isMetBy, false));
  }

  private record Shrunk(Outcome outcome, boolean minimal, Study study) {}

  private record Study(Cause cause, Set<Remedy> cures) {}

  /**
   * Shrinking can slide from one defect into another. It has done so if what cures the small case
   * does not cure the failure, and then starts again with that remedy kept met.
   */
  private Shrunk shrinkWithoutSliding(
      Outcome failure, Predicate<Trial> assumption, boolean keepNames) {
    Variations ofFailure = new Variations(examiner, failure);
    Shrunk shrunk = shrink(failure, assumption, keepNames);
    for (Remedy cure : shrunk.study().cures()) {
      Predicate<Trial> kept = assumption.and(cure::isMetBy);
      Optional<Outcome> left = ofFailure.despite(cure).filter(rest -> kept.test(rest.trial()));
      if (left.isPresent()) {
        Shrunk other = shrinkWithoutSliding(left.get(), kept, keepNames);
        // A remedy can itself bring a defect out, which the failure then has nothing to do with.
        if (cure.isMetBy(failure.trial())
            || other.study().cures().stream().anyMatch(ofFailure::isCuredBy)) {
          return other;
        }
      }
    }
    return shrunk;
  }

  private Shrunk shrink(Outcome failure, Predicate<Trial> assumption, boolean keepNames) {
    SameFailure same = new SameFailure(examiner, failure, assumption);
    boolean minimal =
        TrialShrinker.shrink(examiner.oracle(), failure.trial(), same, keepNames).minimal();
    Outcome smallest = same.latest();
    return new Shrunk(smallest, minimal, study(smallest));
  }

  /** Many keys shrink to one case, which is studied only the first time. */
  private Study study(Outcome minimal) {
    Study study = studied.get(minimal.trial());
    if (study == null) {
      Cause cause = causeOf(minimal);
      // A violation that precedes the plan is cured by another plan only by accident.
      study =
          new Study(
              cause,
              cause == Cause.INITIAL_VIOLATION
                  ? Set.of()
                  : new Variations(examiner, minimal).cures());
      studied.put(minimal.trial(), study);
    }
    return study;
  }

  private Cause causeOf(Outcome minimal) {
    Cause known = minimal.evidence().cause();
    if (known != null) {
      return known;
    }
    Asked asked = withThePlanGiven(minimal);
    return new CauseFinder(asked.examiner(), asked.outcome()).find();
  }

  private record Asked(Examiner examiner, Outcome outcome) {}

  /**
   * A free scheduler dodges an experiment by choosing another plan, so its wrong plan is pinned.
   */
  private Asked withThePlanGiven(Outcome minimal) {
    return Optional.of(examiner)
        .filter(
            free ->
                minimal.isOfTheSpec()
                    && !free.givesThePlan()
                    && minimal.label() == Label.UNDER_FILTERING)
        .flatMap(Examiner::pinned)
        .map(pinned -> new Asked(pinned, pinned.examine(minimal.judged())))
        .filter(again -> again.outcome().label() == Label.UNDER_FILTERING)
        .orElse(new Asked(examiner, minimal));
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
        Diagnosis.Standing.UNSHRUNK,
        Set.of());
  }

  private Diagnosis diagnosis(
      String id, Outcome outcome, Cause cause, Diagnosis.Standing standing, Set<Remedy> curedBy) {
    Blame blame = Blame.of(outcome);
    return new Diagnosis(
        standing == Diagnosis.Standing.ORDINARY
            ? id
            : outcome.evidence().findingId(id, outcome.label()),
        blame.constraint(),
        blame.restriction(),
        outcome.label(),
        outcome.evidence().check(),
        cause,
        standing,
        outcome.trial().toCase(),
        outcome.asked().holds(),
        standing == Diagnosis.Standing.UNSHRUNK || standing == Diagnosis.Standing.FLAKY
            ? narrator.explain(examiner.oracle(), examiner.mode(), outcome)
            : narrator.remarked(examiner, outcome),
        curedBy,
        Remedy.metBy(outcome.trial()));
  }

  /** Shrinks a violated case towards its first violation, with no scheduler. */
  public static TrialShrinker.Result shrinkViolation(
      Oracle oracle, Sample violated, boolean keepNames) {
    Violation first = violated.verdict().first();
    List<Rule> broken =
        violated.verdict().violations().stream().map(violation -> violation.use().rule()).toList();
    return TrialShrinker.shrink(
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
