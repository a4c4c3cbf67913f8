package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.explain.Timeline;
import dev.placecheck.model.internal.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a small plan for a terminal, with a column for each state in which something changes. */
public final class TimelineText {
  private static final int MOST_COLUMNS = 9;
  private static final int MOST_ROWS = 24;
  private static final int NARROWEST = 10;

  private final Timeline timeline;
  private final List<Long> ticks;
  private final int[] widths;

  private TimelineText(Timeline timeline, List<Long> ticks) {
    this.timeline = timeline;
    this.ticks = ticks;
    widths = new int[ticks.size()];
    Arrays.fill(widths, NARROWEST);
    for (int i = 0; i < widths.length; i++) {
      widths[i] = Math.max(NARROWEST, heading(i).length() + 2);
    }
    bars(timeline).forEach(this::makeRoom);
  }

  /** Returns the lines of the drawing; none for a plan too large to read that way. */
  public static String of(Timeline timeline) {
    SortedSet<Long> ticks = new TreeSet<>(List.of(Simulation.INITIAL, timeline.lastTick()));
    bars(timeline)
        .forEach(bar -> ticks.addAll(List.of(bar.from(), Math.min(bar.to(), timeline.lastTick()))));
    timeline.truth().forEach(stretch -> ticks.add(stretch.from()));
    long rows = timeline.lanes().stream().mapToLong(lane -> Math.max(1, rowsOf(lane).size())).sum();
    return ticks.size() > MOST_COLUMNS || rows > MOST_ROWS
        ? ""
        : new TimelineText(timeline, List.copyOf(ticks)).draw();
  }

  /** Returns a line for each attribute; none if the case has none. */
  static String attributes(Timeline timeline) {
    Table table = new Table("ll");
    timeline.attributes().forEach(row -> table.row(row.owner(), row.name() + ": " + row.value()));
    return table.toString();
  }

  private static Stream<Timeline.Bar> bars(Timeline timeline) {
    return timeline.lanes().stream()
        .flatMap(lane -> lane.bars().stream())
        .filter(bar -> bar.from() < bar.to());
  }

  private static Map<String, List<Timeline.Bar>> rowsOf(Timeline.Lane lane) {
    Map<String, List<Timeline.Bar>> rows = new LinkedHashMap<>();
    for (Timeline.Bar bar : lane.bars()) {
      boolean ofNode =
          bar.look() == Timeline.Look.NODE_CHANGING || bar.look() == Timeline.Look.NODE_OFFLINE;
      rows.computeIfAbsent(ofNode ? "" : bar.subject(), unused -> new ArrayList<>()).add(bar);
    }
    return rows;
  }

  private void makeRoom(Timeline.Bar bar) {
    int lacking =
        PlainText.width(PlainText.line(bar.text())) + 2 - (offset(bar.to()) - offset(bar.from()));
    widths[ticks.indexOf(bar.from())] += Math.max(0, lacking);
  }

  private int offset(long tick) {
    return IntStream.range(0, widths.length)
        .filter(i -> ticks.get(i) < tick)
        .map(i -> widths[i])
        .sum();
  }

  private String heading(int column) {

    return column == 0
        ? "initial"
        : (timeline.events().isEmpty() ? "tick " : "event ") + ticks.get(column);
  }

  private String draw() {
    Table table = new Table("lll");
    table.row(
        "",
        "",
        IntStream.range(0, widths.length)
            .mapToObj(i -> PlainText.padded(heading(i), widths[i], ' '))
            .collect(joining()));
    for (Timeline.Lane lane : timeline.lanes()) {
      String node = lane.node().isEmpty() ? "(no node)" : lane.node();
      if (lane.bars().isEmpty()) {
        table.row(node, "", "");
      }
      for (Map.Entry<String, List<Timeline.Bar>> row : rowsOf(lane).entrySet()) {
        table.row(node, row.getKey(), drawRow(row.getValue()));
        node = "";
      }
    }
    StringBuilder truth = new StringBuilder();
    timeline
        .truth()
        .forEach(
            stretch ->
                truth
                    .append(" ".repeat(truth.isEmpty() ? offset(stretch.from()) : 0))
                    .append(
                        bar(
                            stretch.holds() ? "holds" : "VIOLATED",
                            stretch.from(),
                            stretch.to(),
                            stretch.holds() ? '-' : '!')));
    return (truth.isEmpty() ? table : table.row("spec", "", truth.toString())).toString();
  }

  private String drawRow(List<Timeline.Bar> bars) {
    String row = "";
    for (Timeline.Bar bar :
        bars.stream()
            .filter(each -> each.from() < each.to())
            .sorted(Comparator.comparingLong(Timeline.Bar::from))
            .toList()) {
      boolean acts =
          bar.look() != Timeline.Look.RUNNING
              && bar.look() != Timeline.Look.SLEEPING
              && bar.look() != Timeline.Look.WAITING
              && bar.look() != Timeline.Look.NODE_OFFLINE;
      row =
          PlainText.padded(row, offset(bar.from()), ' ')
              + bar(PlainText.line(bar.text()), bar.from(), bar.to(), acts ? '=' : '-');
    }
    return row;
  }

  private String bar(String text, long from, long to, char filler) {
    return PlainText.padded("|" + text + " ", offset(to) - offset(from), filler);
  }
}
