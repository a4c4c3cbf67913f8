package dev.placecheck.report.internal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.Census;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.run.StopReason;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Label;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run as one self-contained page. The template {@code report} calls the other methods. */
record HtmlReport(
    RunResult result,
    History history,
    Path folder,
    List<DefectCard> defects,
    List<FindingCard> cards) {
  /** A figure at the top of the page. */
  record Tile(String value, String name, String tone) {}

  /** A saved case that timed out. */
  record Slow(String file, ShownCommand replay) {}

  record Timeouts(String constraint, String cases, List<Slow> saved) {}

  /** Some lines about one campaign. */
  record Remarks(String constraint, List<String> lines) {}

  static String render(RunResult result, History history, Path folder) {
    List<DefectCard> defects = DefectCard.of(result, history, folder);
    return Templates.render(
        "report",
        new HtmlReport(
            result,
            history,
            folder,
            defects,
            defects.stream().flatMap(defect -> defect.cards().stream()).toList()));
  }

  String title() {
    return SummaryText.name(result) + ": " + headline();
  }

  String subject() {
    return SummaryText.subject(result.job(), result.facts());
  }

  String headline() {
    if (cards.stream().anyMatch(FindingCard::alarming)) {
      String news =
          cards.stream()
              .map(FindingCard::status)
              .filter(status -> status != null && status.alarming())
              .collect(groupingBy(History.Status::word, TreeMap::new, counting()))
              .entrySet()
              .stream()
              .map(word -> word.getValue() + " " + word.getKey())
              .collect(joining(", "));
      return found() + (news.isEmpty() ? "" : ": " + news);
    }
    if (!doubts().isEmpty()) {
      return "Inconclusive";
    }
    return cards.isEmpty()
        ? "No " + SummaryText.noun(result)
        : "Nothing new, " + PlainText.count(cards.size(), "known " + SummaryText.noun(result));
  }

  /** Says what each number counts, since the matrix below counts cases. */
  private String found() {
    String findings = PlainText.count(cards.size(), SummaryText.noun(result));
    long cases = cards.stream().mapToLong(card -> card.finding().count()).sum();
    return compares()
        ? findings + (cases == 0 ? "" : ", seen in " + PlainText.count(cases, "case"))
        : PlainText.count(defects.size(), "defect") + " in " + findings;
  }

  boolean compares() {
    return result.job().setup().compares();
  }

  /** Returns the labels and statuses to filter by. */
  List<String> tags() {
    return Stream.concat(
            cards.stream().map(FindingCard::kind).sorted(),
            history.statuses().values().stream().map(History.Status::word).sorted())
        .distinct()
        .toList();
  }

  String tone() {
    return cards.stream().anyMatch(FindingCard::alarming)
        ? "bad"
        : !doubts().isEmpty() ? "doubtful" : "good";
  }

  List<Tile> tiles() {
    List<Tile> tiles = new ArrayList<>();
    for (Column column : Column.of(result)) {
      long count =
          cards.stream().filter(card -> column.labels().contains(card.diagnosis().label())).count();
      if (column.isDefect()) {
        tiles.add(
            new Tile(
                PlainText.number(count),
                compares() ? (count == 1 ? "difference" : "differences") : column.name(),
                count == 0 ? "none" : column.tone()));
      }
    }
    tiles.add(new Tile(PlainText.number(result.tests()), "tests", "plain"));
    tiles.add(
        new Tile(
            PlainText.number(result.campaigns().size()),
            result.campaigns().size() == 1 ? "campaign" : "campaigns",
            "plain"));
    tiles.add(new Tile(String.format(Locale.ROOT, "%,.1f", result.seconds()), "seconds", "plain"));
    return tiles;
  }

  List<String> doubts() {
    return Stream.concat(Caveats.doubts(result).stream(), history.doubts().stream()).toList();
  }

  List<String> omissions() {
    return Stream.concat(Caveats.omissions(result).stream(), history.notes().stream()).toList();
  }

  @Nullable String assumption() {
    return result.job().settings().assumption();
  }

  String stops() {
    Map<StopReason, Long> counts =
        result.campaigns().stream()
            .collect(groupingBy(CampaignResult::stop, TreeMap::new, counting()));
    return counts.entrySet().stream()
        .map(
            stop ->
                Caveats.of(stop.getKey())
                    + limitOf(stop.getKey())
                    + " ("
                    + PlainText.count(stop.getValue(), "campaign")
                    + ")")
        .collect(joining("; "));
  }

  private String limitOf(StopReason stop) {
    RunLimits limits = result.job().limits();
    return switch (stop) {
      case TESTS -> ", " + PlainText.number(limits.tests());
      case FAILURES -> ", " + PlainText.number(limits.failures());
      default -> "";
    };
  }

  String blamedOnCore() {
    long blamed = result.campaigns().stream().mapToLong(CampaignResult::blamedOnCore).sum();
    return blamed == 0 ? "" : PlainText.count(blamed, "failing case");
  }

  Matrix matrix() {
    return Matrix.of(result, cards);
  }

  @Nullable Trend trend() {
    return Trend.of(history.nights());
  }

  BarChart causes() {
    return BarChart.of(
        "Findings by probable cause",
        cards.stream().collect(groupingBy(FindingCard::cause, TreeMap::new, counting())));
  }

  List<BarChart> generated() {
    Census census =
        result.campaigns().stream()
            .map(CampaignResult::census)
            .reduce(Census.empty(), Census::plus);
    long holds = result.campaigns().stream().mapToLong(CampaignResult::holds).sum();
    return List.of(
        BarChart.ofAll("Actions", List.of(ActionKind.values()), census.actions()),
        BarChart.ofSizes("Cases by number of VMs", census.vms()),
        BarChart.ofSizes("Cases by number of nodes", census.nodes()),
        BarChart.of("Initial states of VMs", census.vmStates()),
        BarChart.of("Initial states of nodes", census.nodeStates()),
        BarChart.of(
            "Verdicts of the spec",
            new TreeMap<>(Map.of("holds", holds, "violated", result.tests() - holds))),
        BarChart.ofTime(result.timings()));
  }

  List<Remarks> undecided() {
    return remarks(CampaignResult::undecided);
  }

  List<Remarks> unsupported() {
    return remarks(
        campaign ->
            campaign.unsupported().entrySet().stream()
                .map(reason -> PlainText.count(reason.getValue(), "case") + ": " + reason.getKey())
                .toList());
  }

  private List<Remarks> remarks(Function<CampaignResult, List<String>> lines) {
    return result.campaigns().stream()
        .map(campaign -> new Remarks(campaign.constraint(), lines.apply(campaign)))
        .filter(remarks -> !remarks.lines().isEmpty())
        .toList();
  }

  List<Timeouts> timeouts() {
    return result.campaigns().stream()
        .filter(campaign -> campaign.count(Label.TIMEOUT) > 0)
        .map(
            campaign ->
                new Timeouts(
                    campaign.constraint(),
                    PlainText.count(campaign.count(Label.TIMEOUT), "case"),
                    campaign.timeouts().stream()
                        .map(RunFolder::fileOfTimeout)
                        .map(
                            file ->
                                new Slow(file, ShownCommand.of(result.job().setup(), folder, file)))
                        .toList()))
        .toList();
  }
}
