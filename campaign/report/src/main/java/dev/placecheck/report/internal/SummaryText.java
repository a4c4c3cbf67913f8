package dev.placecheck.report.internal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.campaign.internal.finding.Defect;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.run.StopReason;
import dev.placecheck.campaign.internal.run.Timings;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.exhaustive.Enumeration;
import dev.placecheck.model.Label;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Sums up a run for the terminal. */
public final class SummaryText {
  private SummaryText() {}

  public static String findings(Setup setup, List<Finding> findings, Path folder) {
    Function<Diagnosis, String> replay =
        shown -> ExplanationText.replay(setup, folder, RunFolder.fileOf(shown));
    return setup.compares()
        ? findings.stream()
            .map(finding -> ExplanationText.of(finding, replay.apply(finding.diagnosis())) + "\n")
            .collect(joining())
        : DefectText.of(Defect.of(findings), replay);
  }

  /** Returns the table of campaigns, what limits their meaning, and the totals. */
  public static String of(RunResult result, Path folder) {
    return table(result)
        + "\n"
        + notes(result, folder).stream().map(note -> PlainText.line(note) + "\n").collect(joining())
        + totals(result);
  }

  /** Says who was asked and how, as in "btrplace (version 1.9.3), pinned mode, seed 7". */
  public static String subject(Job job, Map<String, String> facts) {
    Setup setup = job.setup();
    Map<String, String> details = new TreeMap<>(setup.options());
    details.putAll(facts);
    String who =
        setup.compares()
            ? setup.sides().stream()
                .map(side -> named(side.name(), side.details(setup.choice(), facts)))
                .collect(joining(" and "))
            : named(setup.scheduler(), details);
    return PlainText.line(
        who
            + ", "
            + job.setup().mode()
            + " mode, "
            + (job.exhaustive() ? "exhaustive" : "seed " + job.seed())
            + (job.shard().count() > 1 ? ", shard " + job.shard() : ""));
  }

  private static String named(String name, Map<String, String> details) {
    return name
        + (details.isEmpty()
            ? ""
            : details.entrySet().stream()
                .map(fact -> fact.getKey() + " " + fact.getValue())
                .collect(joining(", ", " (", ")")));
  }

  private static Table table(RunResult result) {
    boolean judged = !result.job().setup().compares();
    Map<String, Function<CampaignResult, String>> cells = new LinkedHashMap<>();
    cells.put("constraint", CampaignResult::constraint);
    cells.put("tests", campaign -> PlainText.number(campaign.tests()));
    if (judged) {
      cells.put(Column.shareName(result), campaign -> Column.share(result, campaign));
    }
    for (Column column : Column.of(result)) {
      cells.put(
          column.brief(),
          campaign -> column.count(campaign) == 0 ? "." : PlainText.number(column.count(campaign)));
    }
    if (judged) {
      cells.put(
          "tests/s",
          campaign ->
              campaign.tests() == 0
                  ? "-"
                  : PlainText.number(Math.round(campaign.tests() / campaign.timings().seconds())));
    }
    Table table = new Table("l" + "r".repeat(cells.size() - 1)).row(List.copyOf(cells.keySet()));
    result
        .campaigns()
        .forEach(
            campaign ->
                table.row(cells.values().stream().map(cell -> cell.apply(campaign)).toList()));
    return table;
  }

  static String name(RunResult result) {
    return result.job().setup().compares() ? "diff" : result.job().setup().scheduler();
  }

  /** Returns what the run's findings are called. */
  static String noun(RunResult result) {
    return result.job().setup().compares() ? "difference" : "finding";
  }

  private static List<String> notes(RunResult result, Path folder) {
    List<String> notes = new ArrayList<>();
    notes.add(
        "The table counts cases, and many can show one "
            + noun(result)
            + ". A dot is 0; unsupp. cases are those that a scheduler cannot take.");
    String assumption = result.job().settings().assumption();
    if (assumption != null) {
      notes.add("Only cases where this holds were tested: " + assumption);
    }
    long blamed = result.campaigns().stream().mapToLong(CampaignResult::blamedOnCore).sum();
    if (blamed > 0) {
      notes.add(
          PlainText.count(blamed, "failing case")
              + " failed without their constraint too, and count towards findings on the core rules.");
    }
    long undecided =
        result.campaigns().stream().mapToLong(campaign -> campaign.undecided().size()).sum();
    if (undecided > 0 && result.campaigns().size() > 1) {
      notes.add(
          PlainText.count(undecided, "part")
              + " of the formulas never decided a verdict; the reports list them.");
    } else {
      result
          .campaigns()
          .forEach(
              campaign ->
                  campaign
                      .undecided()
                      .forEach(
                          part ->
                              notes.add("Not exercised, " + part.replaceAll("\\s+", " ") + ".")));
    }
    for (CampaignResult campaign : result.campaigns()) {
      campaign
          .unsupported()
          .forEach(
              (reason, count) ->
                  notes.add(
                      campaign.constraint()
                          + ": "
                          + PlainText.count(count, "case")
                          + " unsupported: "
                          + reason));
      if (!campaign.timeouts().isEmpty()) {
        Replies sides = campaign.timeouts().get(0).explanation().replies();
        notes.add(
            campaign.constraint()
                + ": "
                + PlainText.count(campaign.count(Label.TIMEOUT), "case")
                + " timed out twice, such as "
                + (sides == null ? "" : sides.last().side() + " on ")
                + folder.resolve(RunFolder.fileOfTimeout(campaign.timeouts().get(0))));
      }
    }
    if (result.job().exhaustive() && result.job().shard().count() == 1) {
      result
          .campaigns()
          .forEach(
              campaign ->
                  notes.add(
                      campaign.constraint()
                          + ": "
                          + exhausted(result.job().settings(), campaign)
                          + "."));
    }
    notes.addAll(Caveats.omissions(result));
    notes.addAll(Caveats.doubts(result));
    return notes;
  }

  private static String exhausted(FuzzSettings settings, CampaignResult campaign) {
    String sizes =
        "up to " + Enumeration.sizes(settings) + ": " + PlainText.count(campaign.tests(), "case");
    if (campaign.stop() != StopReason.NO_MORE_CASES) {
      return "stopped before the last case " + sizes + " tried";
    }
    long unanswered = campaign.unanswered();
    return (campaign.keys().isEmpty() ? "no defect " : "defects ")
        + sizes
        + (unanswered == 0 ? "" : ", but " + PlainText.number(unanswered) + " got no answer");
  }

  /** Says, before an exhaustive run, how many cases each campaign has and what bounds them. */
  public static String scopes(List<CaseSource> sources) {
    StringBuilder text = new StringBuilder();
    for (CaseSource source : sources) {
      if (source instanceof Enumeration every) {
        text.append(
                PlainText.lines(
                    source.subject().name()
                        + ": "
                        + PlainText.count(every.expectedCount(), "case")
                        + " "
                        + every.scope().replace("\n", "\n  ")))
            .append('\n');
      }
    }
    return text.toString();
  }

  private static String totals(RunResult result) {
    boolean compares = result.job().setup().compares();
    Timings time = result.timings();
    long all = Math.round(time.seconds() * 1e9);
    String stops =
        result.campaigns().stream()
            .map(CampaignResult::stop)
            .distinct()
            .sorted()
            .map(Caveats::of)
            .collect(joining("; "));
    List<Finding> findings = result.findings();
    Map<Label, Long> kinds =
        findings.stream()
            .collect(groupingBy(finding -> finding.diagnosis().label(), TreeMap::new, counting()));
    return "Time: generation "
        + PlainText.percent(time.generation(), all)
        + ", oracle "
        + PlainText.percent(time.oracle(), all)
        + ", scheduler "
        + PlainText.percent(time.scheduler(), all)
        + ", shrinking "
        + PlainText.percent(time.shrinking(), all)
        + ". Stopped by: "
        + stops
        + ".\n"
        + (findings.isEmpty() || compares
            ? ""
            : PlainText.count(Defect.of(findings).size(), "defect") + " from ")
        + (findings.isEmpty()
            ? "No " + noun(result)
            : PlainText.count(findings.size(), noun(result)))
        + (findings.isEmpty() || compares
            ? ""
            : kinds.entrySet().stream()
                .map(kind -> kind.getValue() + " " + kind.getKey())
                .collect(joining(", ", " (", ")")))
        + " in "
        + PlainText.count(result.tests(), "test")
        + String.format(
            Locale.ROOT, " and %.1f s %s ", result.seconds(), compares ? "between" : "on")
        + subject(result.job(), result.facts())
        + ".\n";
  }
}
