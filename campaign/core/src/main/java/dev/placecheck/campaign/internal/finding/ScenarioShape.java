package dev.placecheck.campaign.internal.finding;

import static java.util.Objects.requireNonNull;

import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.campaign.internal.check.Lapse;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import java.util.stream.Stream;

/** What tells one failing scenario from another, beyond the kind of its lapse. */
final class ScenarioShape {
  private ScenarioShape() {}

  /**
   * For a key: which part of the rules is concerned, and which of the VM's lists have several
   * items.
   */
  static String ofUnshrunk(Oracle oracle, Outcome outcome) {
    return Playback.of(outcome)
        .map(
            playback -> {
              Lapse lapse = requireNonNull(playback.lapse());
              ScenarioRules.Objection objection = lapse.objection();
              String part =
                  objection == null
                      ? ""
                      : Digest.of(
                          oracle.explain(objection.boot(), objection.violation()).falsePart());
              return part
                  + attributes(playback)
                      .filter(name -> name.startsWith(AttributeShape.SEVERAL))
                      .toList()
                  + (lapse.kind() == Lapse.Kind.STUCK
                      ? ""
                      : Math.min(2, lapse.victims().size())
                          + past(playback)
                              .filter(event -> !event.startsWith("submit"))
                              .reduce((first, last) -> last)
                              .orElse(""));
            })
        .orElse("");
  }

  /** For a signature: the kinds of event that it needs, and the attributes of its VM. */
  static String ofMinimal(Outcome outcome) {
    return Playback.of(outcome)
        .map(
            playback ->
                past(playback).sorted().distinct().toList()
                    + ""
                    + attributes(playback).toList()
                    + Math.min(2, requireNonNull(playback.lapse()).victims().size()))
        .orElse("");
  }

  private static Stream<String> past(Playback playback) {
    return playback.events().stream()
        .limit(requireNonNull(playback.lapse()).step())
        .map(event -> event.kind() + " " + event.path());
  }

  private static Stream<String> attributes(Playback playback) {
    return playback.states().get(0).vm(requireNonNull(playback.lapse()).vm()).stream()
        .flatMap(vm -> AttributeShape.of(vm.attributes()));
  }
}
