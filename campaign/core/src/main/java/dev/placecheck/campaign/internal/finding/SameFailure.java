package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.ControlRuns;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Lets a shrink go on only towards the failure that it started from. */
final class SameFailure implements BiPredicate<Trial, Trial> {
  private final Examiner examiner;
  private final Predicate<Trial> assumption;
  private final Outcome original;
  private final Phase phase;
  private final Set<Trial> refuted = new HashSet<>();
  private Outcome latest;

  SameFailure(Examiner examiner, Outcome original, Predicate<Trial> assumption) {
    this.examiner = examiner;
    this.assumption = assumption;
    this.original = original;
    phase = Phase.of(examiner.oracle(), original.judged());
    latest = original;
  }

  /** Returns the outcome of the last candidate that was let through. */
  Outcome latest() {
    return latest;
  }

  @Override
  public boolean test(Trial current, Trial candidate) {
    if (bringsInAnOddity(current, candidate)
        || refuted.contains(candidate)
        || !assumption.test(candidate)) {
      return false;
    }
    Sample sample = examiner.judge(candidate);
    if (!couldFailAlike(sample)) {
      return false;
    }
    // The candidate itself must fail, and not its VM on some other node.
    Outcome outcome = examiner.onThatCaseAlone().examine(sample);
    boolean same =
        outcome.failsLike(original)
            && ControlRuns.needsItsPlacementRule(outcome)
                == ControlRuns.needsItsPlacementRule(original)
            && (original.label() != Label.UNDER_FILTERING
                || original.judged().holds()
                || breaksAlike(outcome.judged()));
    if (same) {
      latest = outcome;
    } else {
      refuted.add(candidate);
    }
    return same;
  }

  /** Such an oddity often has a defect of its own, which would then swallow this one. */
  private static boolean bringsInAnOddity(Trial current, Trial candidate) {
    return (Traits.hasEmptyArgument(candidate) && !Traits.hasEmptyArgument(current))
        || (Traits.hasSleeper(candidate) && !Traits.hasSleeper(current));
  }

  /** Spares the scheduler the candidates that the oracle alone rules out. */
  private boolean couldFailAlike(Sample sample) {
    if (!brokenCoreRules(original.asked()).containsAll(brokenCoreRules(sample))) {
      return false;
    }
    if (!original.isOfTheSpec()) {
      return true;
    }
    return switch (original.label()) {
      case OVER_FILTERING -> sample.holds();
      case UNDER_FILTERING -> original.returned() != null || breaksAlike(sample);
      // A crash on a valid plan is the clearer report.
      default -> sample.holds() || !latest.asked().holds();
    };
  }

  private static List<Rule> brokenCoreRules(Sample sample) {
    return sample.verdict().violations().stream()
        .map(violation -> violation.use().rule())
        .filter(Rule::isCoreRule)
        .toList();
  }

  private boolean breaksAlike(Sample sample) {
    return !sample.holds()
        && sample
            .verdict()
            .first()
            .use()
            .rule()
            .equals(original.judged().verdict().first().use().rule())
        && Phase.of(examiner.oracle(), sample) == phase;
  }
}
