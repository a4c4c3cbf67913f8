package dev.placecheck.campaign.internal.check;

import static java.util.Objects.requireNonNull;

import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What tells one failing scenario from another, beyond the kind of its lapse. */
public final class ScenarioShape {
  private static final String SEVERAL = "several ";

  private ScenarioShape() {}

  /**
   * For a key: which part of the rules is concerned, and which of the VM's lists have several
   * items.
   */
  public static String ofUnshrunk(Oracle oracle, Outcome outcome) {
    return Playback.of(outcome)
        .map(
            playback -> {
              Lapse lapse = requireNonNull(playback.lapse());
              String part = part(oracle, lapse);
              return part
                  + attributes(playback).filter(name -> name.startsWith(SEVERAL)).toList()
                  + (lapse.kind() == Lapse.Kind.STUCK
                      ? lapse.objection() == null
                              || attributes(playback).noneMatch(name -> name.startsWith(SEVERAL))
                          ? ""
                          : listsOfTheOther(playback, lapse)
                      : Math.min(2, lapse.victims().size())
                          + past(playback)
                              .filter(event -> !event.startsWith("submit"))
                              .reduce((first, last) -> last)
                              .orElse(""));
            })
        .orElse("");
  }

  /** For a signature: the kinds of event that it needs, and the attributes of its VM. */
  public static String ofMinimal(Oracle oracle, Outcome outcome) {
    return Playback.of(outcome)
        .map(
            playback ->
                past(playback).sorted().distinct().toList()
                    + ""
                    + attributes(playback).toList()
                    + Math.min(2, requireNonNull(playback.lapse()).victims().size())
                    + (requireNonNull(playback.lapse()).victims().isEmpty()
                        ? ""
                        : partConcerned(oracle, outcome)))
        .orElse("");
  }

  /**
   * Returns which part of the rules a failure breaks, or what kept its VM waiting. Shrinking keeps
   * to it, or it could slide into another defect.
   */
  public static String partConcerned(Oracle oracle, Outcome outcome) {
    return Playback.of(outcome).map(Playback::lapse).map(lapse -> part(oracle, lapse)).orElse("");
  }

  /**
   * Returns the lists of the other VM that the last event is about, whose own rules may be what
   * matters.
   */
  private static List<String> listsOfTheOther(Playback playback, Lapse lapse) {
    return playback
        .states()
        .get(0)
        .vm(playback.events().get(lapse.step() - 1).vm())
        .filter(other -> !other.id().equals(lapse.vm()))
        .stream()
        .flatMap(other -> other.attributes().entrySet().stream())
        .filter(each -> each.getValue() instanceof List)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static String part(Oracle oracle, Lapse lapse) {
    ScenarioRules.Objection objection = lapse.objection();
    return objection == null
        ? ""
        : Digest.of(
            oracle
                .explain(objection.boot(), objection.violation())
                .falsePart()
                .replaceAll("\\s", ""));
  }

  private static Stream<String> past(Playback playback) {
    return playback.events().stream()
        .limit(requireNonNull(playback.lapse()).step())
        .map(event -> event.kind() + " " + event.path());
  }

  private static Stream<String> attributes(Playback playback) {
    return playback.states().get(0).vm(requireNonNull(playback.lapse()).vm()).stream()
        .flatMap(vm -> of(vm.attributes()));
  }

  /** Returns the names of the attributes that a VM has, and says which hold several items. */
  public static Stream<String> of(Map<String, Object> attributes) {
    return attributes.entrySet().stream()
        .filter(each -> !each.getValue().equals(List.of()) && !each.getValue().equals(Map.of()))
        .map(
            each ->
                (each.getValue() instanceof List<?> items && items.size() > 1 ? SEVERAL : "")
                    + each.getKey());
  }
}
