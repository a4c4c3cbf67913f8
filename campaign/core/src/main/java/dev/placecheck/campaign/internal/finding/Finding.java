package dev.placecheck.campaign.internal.finding;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One defect of a scheduler.
 *
 * @param count the failing cases whose key led to it
 */
public record Finding(Diagnosis diagnosis, long count) {
  /** Joins the keys that have one signature, and orders the findings by id. */
  public static List<Finding> group(Stream<KeyGroup> keys) {
    Map<String, Finding> byId = new TreeMap<>();
    keys.forEach(
        key ->
            byId.merge(
                key.diagnosis().id(), new Finding(key.diagnosis(), key.count()), Finding::join));
    return List.copyOf(byId.values());
  }

  private Finding join(Finding other) {
    return new Finding(
        Diagnosis.BEST_FIRST.compare(diagnosis, other.diagnosis) <= 0 ? diagnosis : other.diagnosis,
        count + other.count);
  }
}
