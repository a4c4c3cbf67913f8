package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.ScenarioShape;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Oracle;
import java.util.EnumSet;
import java.util.Set;

/** The id of a finding: the same for one defect, whatever the seed, the sizes and the names. */
final class Signature {

  private static final int LONGEST_NAME = 60;

  private Signature() {}

  static String of(Oracle oracle, Outcome minimal, Cause cause) {
    boolean locatedByStack = !minimal.framesThatMatter().isEmpty();
    return of(minimal, locatedByStack ? "" : cause.name() + "|" + shape(oracle, minimal, cause));
  }

  /**
   * Joins all that could not be shrunk for one reason, since nothing more is known to tell them
   * apart.
   */
  static String ofUnshrunk(Outcome outcome, String reason) {
    return of(outcome, reason);
  }

  private static String shape(Oracle oracle, Outcome minimal, Cause cause) {
    if (minimal.trial().schedule().isScenario()) {
      return ScenarioShape.ofMinimal(oracle, minimal);
    }
    Sample judged = minimal.judged();
    String broken =
        minimal.label() == Label.UNDER_FILTERING && !judged.holds()
            ? judged.verdict().first().use().rule().name() + Phase.of(oracle, judged)
            : "";
    // With these causes the plan only gives the scheduler a chance to go wrong, and many plans will
    // do.
    if (cause == Cause.INITIAL_VIOLATION
        || cause == Cause.UNEXPECTED_ARGUMENTS
        || cause == Cause.DISCRETE_FILTERING
        || cause == Cause.MISSING_DEPENDENCY) {
      return broken;
    }
    Set<Role> roles = EnumSet.noneOf(Role.class);
    judged.trial().schedule().steps().forEach(step -> roles.add(Role.of(step)));
    if (Traits.hasSleeper(judged.trial())) {
      roles.add(Role.SLEEPS);
    }
    return broken + roles + AttributeShape.ofMinimal(oracle, judged.trial());
  }

  private static String of(Outcome outcome, String details) {
    Blame blame = Blame.of(outcome);
    String name = blame.constraint().replaceAll("[^A-Za-z0-9+]", "_");
    return name.substring(0, Math.min(name.length(), LONGEST_NAME))
        + "-"
        + blame.restriction()
        + "-"
        + outcome.label()
        + "-"
        + Digest.of(blame.constraint() + "|" + outcome.site() + "|" + details);
  }
}
