package dev.placecheck.report.internal;

import static java.util.stream.Collectors.toSet;

import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The table of constraints and labels, for the template {@code matrix}. */
record Matrix(boolean compares, String shareName, List<Column> labels, List<Row> rows) {
  record Row(
      String constraint,
      String tests,
      String held,
      List<Cell> cells,
      String stop,
      @Nullable String doubt) {}

  /**
   * The cases of one label in one campaign.
   *
   * @param tone the label, or "none" for an empty cell
   */
  record Cell(String tone, String count, List<Link> links) {}

  /**
   * A finding that some of a cell's cases led to.
   *
   * @param elsewhere whether it is held against something else than the row's constraint
   */
  record Link(FindingCard card, boolean elsewhere) {}

  static Matrix of(RunResult result, List<FindingCard> cards) {
    List<Column> labels = Column.of(result);
    return new Matrix(
        result.job().setup().compares(),
        Column.shareName(result),
        labels,
        result.campaigns().stream()
            .map(
                campaign ->
                    new Row(
                        campaign.constraint(),
                        PlainText.number(campaign.tests()),
                        Column.share(result, campaign),
                        labels.stream().map(label -> cell(campaign, label, cards)).toList(),
                        Caveats.of(campaign.stop()),
                        Caveats.doubt(result, campaign)))
            .toList());
  }

  boolean stopsDiffer() {
    return rows.stream().map(Row::stop).distinct().count() > 1;
  }

  private static Cell cell(CampaignResult campaign, Column label, List<FindingCard> cards) {
    Set<String> ids = campaign.keys().stream().map(key -> key.diagnosis().id()).collect(toSet());
    long count = label.count(campaign);
    return new Cell(
        count == 0 ? "none" : label.tone(),
        PlainText.number(count),
        cards.stream()
            .filter(
                card ->
                    label.labels().contains(card.diagnosis().label())
                        && ids.contains(card.diagnosis().id()))
            .map(
                card ->
                    new Link(card, !card.diagnosis().constraint().equals(campaign.constraint())))
            .toList());
  }
}
