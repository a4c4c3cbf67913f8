package dev.placecheck.campaign.internal.finding;

/**
 * The failures of one campaign that share a {@link FailureKey}.
 *
 * @param diagnosis of the first of them
 */
public record KeyGroup(String key, long firstIndex, long count, Diagnosis diagnosis) {
  /** Joins two counts of one key. Of two diagnoses of the same case, the other's is the later. */
  public KeyGroup plus(KeyGroup other) {
    KeyGroup first = firstIndex < other.firstIndex ? this : other;
    return new KeyGroup(key, first.firstIndex, count + other.count, first.diagnosis);
  }
}
