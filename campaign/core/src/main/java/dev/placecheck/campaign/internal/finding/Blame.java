package dev.placecheck.campaign.internal.finding;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.placecheck.campaign.internal.check.Lapse;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Use;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * What a failure is held against.
 *
 * @param constraint a constraint, several different ones joined by "+", a broken core rule, or
 *     {@link #CORE}
 * @param restriction continuous if any of them is, or else placement if any is
 */
record Blame(String constraint, Restriction restriction) {
  /** A valid plan with no side constraint was refused, or made the scheduler crash. */
  static final String CORE = "core";

  static Blame of(Outcome outcome) {
    List<Use> uses = outcome.trial().uses();
    if (uses.isEmpty() && outcome.trial().schedule().isScenario()) {
      return new Blame(
          Playback.of(outcome)
              .map(Playback::lapse)
              .map(Lapse::objection)
              .map(objection -> objection.violation().use().rule().name())
              .orElse(CORE),
          Restriction.CONTINUOUS);
    }
    if (uses.isEmpty()) {
      Sample judged = outcome.judged();
      return new Blame(
          judged.holds() ? CORE : judged.verdict().first().use().rule().name(),
          Restriction.CONTINUOUS);
    }
    Set<Restriction> restrictions =
        uses.stream().map(use -> use.rule().restriction()).collect(toSet());
    return new Blame(
        uses.stream().map(use -> use.rule().name()).distinct().sorted().collect(joining("+")),
        restrictions.contains(Restriction.CONTINUOUS)
            ? Restriction.CONTINUOUS
            : Collections.max(restrictions));
  }
}
