package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Mode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A column of a table of campaigns: the cases with some labels. */
record Column(String name, String brief, List<Label> labels) {
  static List<Column> of(RunResult result) {
    Column choice = of(Label.WRONG_CHOICE, "wrong ch.");
    Column timeout = of(Label.TIMEOUT, "timeout");
    Column unsupported = of(Label.UNSUPPORTED, "unsupp.");
    return result.job().setup().compares()
        ? List.of(
            new Column("same", "same", List.of(Label.SUCCESS)),
            new Column(
                "different",
                "different",
                Arrays.stream(Label.values()).filter(Label::isDefect).toList()),
            timeout,
            unsupported)
        : Stream.of(
                of(Label.SUCCESS, "success"),
                of(Label.OVER_FILTERING, "over-filt."),
                of(Label.UNDER_FILTERING, "under-filt."),
                choice,
                of(Label.CRASH, "crash"),
                timeout,
                unsupported)
            .filter(
                column ->
                    !column.equals(choice)
                        || result.campaigns().stream()
                            .anyMatch(campaign -> choice.count(campaign) > 0))
            .toList();
  }

  /** Returns the heading of the share that says how telling a campaign's cases were. */
  static String shareName(RunResult result) {
    return result.job().setup().mode() == Mode.SCENARIO ? "woke" : "held";
  }

  static String share(RunResult result, CampaignResult campaign) {
    return PlainText.percent(
        result.job().setup().mode() == Mode.SCENARIO
            ? campaign.counters().getOrDefault(Playback.WOKE, 0L)
            : campaign.holds(),
        campaign.tests());
  }

  private static Column of(Label label, String brief) {
    return new Column(label.toString(), brief, List.of(label));
  }

  long count(CampaignResult campaign) {
    return labels.stream().mapToLong(campaign::count).sum();
  }

  boolean isDefect() {
    return labels.get(0).isDefect();
  }

  /** Returns the label whose colour it has. */
  String tone() {
    return labels.get(labels.size() - 1).toString();
  }
}
