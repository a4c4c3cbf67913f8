package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.isolation.internal.ClassCoverage;
import dev.placecheck.isolation.internal.CoveredScheduler;
import java.util.List;

/** Lists the lines of a scheduler that a run never reached. */
public final class CoverageText {
  private CoverageText() {}

  public static String of(RunResult result, CoveredScheduler scheduler) {
    Table table = new Table("llrl").row("constraint", "source", "reached", "lines never reached");
    for (CampaignResult campaign : result.campaigns()) {
      List<ClassCoverage> classes = scheduler.coverage(campaign.constraint());
      if (classes.isEmpty()) {
        table.row(campaign.constraint(), "(the adapter names no class)", "", "");
      }
      for (ClassCoverage covered : classes) {
        table.row(
            campaign.constraint(),
            covered.sourceFile(),
            covered.reached().size() + "/" + (covered.reached().size() + covered.missed().size()),
            covered.missed().stream().map(String::valueOf).collect(joining(" ")));
      }
    }
    return "\n" + table;
  }
}
