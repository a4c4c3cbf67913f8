package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.finding.Finding;
import java.util.List;
import java.util.Map;

/**
 * How a run compares with the nights before it.
 *
 * @param statuses by finding id; a finding that has none is alarming
 * @param nights oldest first
 * @param doubts sentences on why the comparison is inconclusive
 * @param notes sentences on what else it leaves out
 */
public record History(
    Map<String, Status> statuses,
    List<Fixed> fixed,
    List<Night> nights,
    List<String> doubts,
    List<String> notes) {
  public static final History NONE =
      new History(Map.of(), List.of(), List.of(), List.of(), List.of());

  /**
   * Where a finding stands against the baseline.
   *
   * @param word such as "new", "known" or "back again"
   * @param reason the user's text, or empty; likewise link
   * @param firstSeen a date, or empty if none is on record
   */
  public record Status(
      String word, boolean alarming, String reason, String link, String firstSeen) {}

  /** A finding of the baseline that no longer shows. */
  public record Fixed(String id, String summary) {}

  /**
   * One run's tests, and its findings by status.
   *
   * @param waiting those that an earlier run recorded and nobody has accepted; they are not fresh
   * @param alike whether it had this run's constraints, sizes and assumption
   */
  public record Night(
      String date,
      long tests,
      int fresh,
      int waiting,
      int known,
      int back,
      int fixed,
      boolean alike) {}

  boolean isAlarming(Finding finding) {
    Status status = statuses.get(finding.diagnosis().id());
    return status == null || status.alarming();
  }
}
