package dev.placecheck.campaign.internal.finding;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.placecheck.model.Case;
import dev.placecheck.model.Restriction;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way in which a scheduler fails, under one id.
 *
 * @param diagnosis with the case that is saved
 * @param count the failing cases whose key led to it
 * @param witness the smallest of its most ordinary cases; the diagnosis itself unless another is
 *     more ordinary
 * @param forms those of all the placements that its keys shrank to
 */
public record Finding(Diagnosis diagnosis, long count, Diagnosis witness, Set<Case> forms) {
  public Finding(Diagnosis diagnosis, long count) {
    this(diagnosis, count, diagnosis, Set.of());
  }

  /** Joins the keys that have one signature, and orders the findings by id. */
  public static List<Finding> group(Stream<KeyGroup> keys) {
    return keys
        .collect(groupingBy(key -> key.diagnosis().id(), TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(Finding::of)
        .toList();
  }

  private static Finding of(List<KeyGroup> keys) {
    List<Diagnosis> all = keys.stream().map(KeyGroup::diagnosis).toList();
    Diagnosis best = Collections.min(all, Diagnosis.BEST_FIRST);
    Diagnosis witness =
        all.stream()
            .filter(each -> each.standing().compareTo(Diagnosis.Standing.UNFINISHED) <= 0)
            .flatMap(
                each -> Stream.concat(Stream.of(each), Stream.ofNullable(each.probes().ordinary())))
            .filter(each -> Oddity.ORDINARY_FIRST.compare(each, best) < 0)
            .min(Oddity.ORDINARY_FIRST.thenComparing(Diagnosis.BEST_FIRST))
            .map(other -> best.shownBy(other.example(), other.holds(), other.explanation()))
            .orElse(best);
    return new Finding(
        best,
        keys.stream().mapToLong(KeyGroup::count).sum(),
        witness,
        all.stream()
            .filter(
                each ->
                    each.restriction() == Restriction.PLACEMENT
                        && each.standing() == Diagnosis.Standing.MINIMAL)
            .map(each -> PlacementForm.of(each.example()))
            .collect(toSet()));
  }
}
