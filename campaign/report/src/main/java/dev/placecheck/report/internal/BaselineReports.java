package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.nightly.Comparison;
import dev.placecheck.campaign.internal.nightly.Night;
import dev.placecheck.campaign.internal.nightly.Share;
import dev.placecheck.campaign.internal.nightly.Status;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reports what changed against a baseline. */
public final class BaselineReports {
  private BaselineReports() {}

  public static History history(Comparison comparison) {
    String series = comparison.tonight().series();
    Map<String, History.Status> statuses = new TreeMap<>();
    comparison
        .result()
        .findings()
        .forEach(
            finding ->
                statuses.put(
                    finding.diagnosis().id(),
                    new History.Status(
                        "not compared", false, "The run ended before it was shrunk.", "", "")));
    comparison
        .findings()
        .forEach(
            each ->
                statuses.put(
                    each.finding().diagnosis().id(),
                    new History.Status(
                        comparison.isWaiting(each) ? "not accepted" : word(each.status()),
                        each.status().isAlarming(),
                        reason(each),
                        each.link(),
                        comparison.firstSeen(each).map(BaselineReports::date).orElse(""))));
    return new History(
        statuses,
        comparison.fixed().stream()
            .map(entry -> new History.Fixed(entry.id(), entry.summary()))
            .toList(),
        comparison.nights().stream()
            .map(
                night ->
                    new History.Night(
                        date(night.started()),
                        night.tests(),
                        night.fresh() - night.waiting(),
                        night.waiting(),
                        night.known(),
                        night.back(),
                        night.fixed(),
                        night.series().equals(series)))
            .toList(),
        doubts(comparison),
        notes(comparison));
  }

  /** Returns a line for each finding with its status, and the totals. */
  public static String text(Comparison comparison) {
    Table table = new Table("lll");
    comparison.findings().stream()
        .sorted(Comparator.comparing(each -> !each.status().isAlarming()))
        .forEach(
            each ->
                table.row(
                    word(each.status()),
                    each.finding().diagnosis().id(),
                    PlainText.line(
                        (waiting(comparison, each) + reason(each) + " " + each.link()).strip())));
    comparison.fixed().forEach(entry -> table.row("fixed", entry.id(), "its saved case passes"));
    List<String> lines = new ArrayList<>(notes(comparison));
    lines.addAll(doubts(comparison));
    int grown = comparison.count(Status.GROWN);
    Night night = comparison.tonight();
    lines.add(
        "Against "
            + comparison.baseline().folder()
            + ": "
            + night.fresh()
            + " new, "
            + night.back()
            + " back again, "
            + (grown == 0 ? "" : grown + " grown, ")
            + (night.known() - grown)
            + " known, "
            + night.fixed()
            + " fixed.");
    return table + lines.stream().map(line -> PlainText.line(line) + "\n").collect(joining());
  }

  private static String date(Instant time) {
    return time.atOffset(ZoneOffset.UTC).toLocalDate().toString();
  }

  private static String waiting(Comparison comparison, Comparison.Rated each) {
    return comparison.isWaiting(each)
        ? "not accepted since "
            + comparison.firstSeen(each).map(BaselineReports::date).orElse("an earlier run")
            + " "
        : "";
  }

  private static String word(Status status) {
    return status == Status.BACK ? "back again" : status.toString();
  }

  private static String reason(Comparison.Rated each) {
    return each.accepted()
        .filter(then -> each.status() == Status.GROWN)
        .map(
            then ->
                ("It fails "
                        + share(each.share())
                        + ", and was accepted with "
                        + share(then)
                        + ". "
                        + each.reason())
                    .strip())
        .orElse(each.reason());
  }

  private static String share(Share share) {
    return PlainText.number(share.cases()) + " of " + PlainText.count(share.tests(), "case");
  }

  /** Says why the comparison is inconclusive, if it is. */
  public static List<String> doubts(Comparison comparison) {
    return Caveats.doubts(comparison).stream()
        .map(doubt -> "Inconclusive, " + doubt + ".")
        .toList();
  }

  private static List<String> notes(Comparison comparison) {
    List<String> notes = new ArrayList<>();
    comparison
        .dropped()
        .forEach(
            replay ->
                notes.add(
                    "Not replayed, " + replay.id() + " is dropped: " + Caveats.why(replay) + "."));
    if (comparison.notReplayed() > 0) {
      notes.add(
          "Not replayed, and so not fixed: "
              + PlainText.count(comparison.notReplayed(), "saved case")
              + ". Give the run itself --baseline.");
    }
    if (comparison.withoutShare() > 0) {
      notes.add(
          "Not watched for growth: "
              + PlainText.count(comparison.withoutShare(), "known finding")
              + " with no share on record for these settings. Recording or accepting the run adds them.");
    }
    return notes;
  }
}
