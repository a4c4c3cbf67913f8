package dev.placecheck.report.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.explain.AttributeRow;
import dev.placecheck.campaign.internal.explain.Timeline;
import dev.placecheck.campaign.internal.explain.Timeline.Look;
import dev.placecheck.model.internal.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * A timeline, laid out for the template {@code gantt}.
 *
 * @param columns how many need room for their label
 * @param large whether it scrolls, and gets a filter and a zoom
 * @param shades where the first strip is violated
 */
record Gantt(
    int columns,
    TimeAxis axis,
    boolean large,
    List<TimeAxis.Mark> marks,
    List<String> events,
    List<Lane> lanes,
    List<Row> strips,
    List<Box> shades,
    List<AttributeRow> attributes) {
  private static final int MOST_BARS_UNFOLDED = 60;

  /** The truth of one rule over time. */
  record Strip(String name, List<Timeline.Stretch> truth) {}

  /** The VMs and nodes that witnesses mention. */
  record Culprits(Set<String> vms, Set<String> nodes) {
    static final Culprits NONE = new Culprits(Set.of(), Set.of());
  }

  /** A node, with its own bars and a row for each VM. */
  record Lane(String name, boolean marked, List<Box> boxes, List<Row> rows) {
    int height() {
      return 1 + (int) rows.stream().filter(row -> !row.folded()).count();
    }

    boolean isInvolved() {
      return marked || rows.stream().anyMatch(Row::marked);
    }
  }

  /**
   * The bars of one subject.
   *
   * @param folded whether it shows only when it is looked for
   * @param summary whether it stands for folded rows
   */
  record Row(String name, boolean marked, boolean folded, boolean summary, List<Box> boxes) {}

  record Box(String look, String text, String hint, String left, String width) {}

  static Gantt of(Timeline timeline) {
    return of(timeline, List.of(new Strip("spec", timeline.truth())), Culprits.NONE);
  }

  /** A large chart starts with the culprits' lanes, and folds the VMs that nothing happens to. */
  static Gantt of(Timeline timeline, List<Strip> strips, Culprits culprits) {
    List<Timeline.Bar> bars =
        timeline.lanes().stream().flatMap(lane -> lane.bars().stream()).toList();
    TimeAxis axis =
        new TimeAxis(
            timeline.lastTick(),
            !timeline.events().isEmpty(),
            LongStream.concat(
                bars.stream().flatMapToLong(bar -> LongStream.of(bar.from(), bar.to())),
                strips.stream()
                    .flatMap(strip -> strip.truth().stream())
                    .mapToLong(Timeline.Stretch::from)));
    boolean large = bars.size() + timeline.lanes().size() > MOST_BARS_UNFOLDED;
    List<Row> truths =
        strips.stream()
            .filter(strip -> !strip.truth().isEmpty())
            .map(strip -> strip(axis, strip))
            .toList();
    return new Gantt(
        Math.min(axis.columns(), TimeAxis.MOST_LABELS),
        axis,
        large,
        axis.marks(),
        timeline.events().stream().map(Timeline.Bar::text).toList(),
        timeline.lanes().stream()
            .map(
                lane ->
                    lane(axis, lane, culprits, large ? idle(timeline, lane, culprits) : Set.of()))
            .sorted(Comparator.comparing(lane -> large && !lane.isInvolved()))
            .toList(),
        truths,
        truths.stream()
            .limit(1)
            .flatMap(row -> row.boxes().stream())
            .filter(box -> box.look().equals("violated"))
            .toList(),
        timeline.attributes());
  }

  private static Set<Timeline.Bar> idle(Timeline timeline, Timeline.Lane lane, Culprits culprits) {
    Set<Timeline.Bar> idle = new LinkedHashSet<>();
    for (Timeline.Bar bar : lane.bars()) {
      if (EnumSet.of(Look.RUNNING, Look.SLEEPING, Look.WAITING).contains(bar.look())
          && bar.from() == Simulation.INITIAL
          && bar.to() > timeline.lastTick()
          && !culprits.vms().contains(bar.subject())) {
        idle.add(bar);
      }
    }
    return idle.size() > 1 ? idle : Set.of();
  }

  private static Lane lane(
      TimeAxis axis, Timeline.Lane lane, Culprits culprits, Set<Timeline.Bar> folded) {
    List<Box> ofNode = new ArrayList<>();
    Map<String, List<Box>> byVm = new LinkedHashMap<>();
    for (Timeline.Bar bar : lane.bars()) {
      if (bar.from() < bar.to() && !folded.contains(bar)) {
        boolean onNode =
            EnumSet.of(Look.NODE_CHANGING, Look.NODE_OFFLINE, Look.EVENT).contains(bar.look());
        (onNode ? ofNode : byVm.computeIfAbsent(bar.subject(), unused -> new ArrayList<>()))
            .add(box(axis, bar, bar.text()));
      }
    }
    List<Row> rows = new ArrayList<>();
    byVm.forEach(
        (vm, boxes) -> rows.add(new Row(vm, culprits.vms().contains(vm), false, false, boxes)));
    folded.stream()
        .collect(groupingBy(Timeline.Bar::text, TreeMap::new, Collectors.toList()))
        .forEach(
            (state, idle) -> {
              String names =
                  state + ": " + idle.stream().map(Timeline.Bar::subject).collect(joining(", "));
              rows.add(
                  new Row(
                      PlainText.count(idle.size(), "idle VM"),
                      false,
                      false,
                      true,
                      List.of(box(axis, idle.get(0), names))));
              idle.forEach(
                  bar ->
                      rows.add(
                          new Row(
                              bar.subject(), false, true, false, List.of(box(axis, bar, state)))));
            });
    return new Lane(
        lane.node().isEmpty() ? "(no node)" : lane.node(),
        culprits.nodes().contains(lane.node()),
        ofNode,
        rows);
  }

  private static Row strip(TimeAxis axis, Strip strip) {
    List<Box> boxes = new ArrayList<>();
    long judgedFrom = strip.truth().get(0).from();
    if (judgedFrom > Simulation.INITIAL) {
      boxes.add(box(axis, "unjudged", "not judged", Simulation.INITIAL, judgedFrom));
    }
    for (Timeline.Stretch stretch : strip.truth()) {
      String verdict = stretch.holds() ? "holds" : "violated";
      boxes.add(box(axis, verdict, verdict, stretch.from(), stretch.to()));
    }
    return new Row(strip.name(), false, false, false, boxes);
  }

  private static Box box(TimeAxis axis, Timeline.Bar bar, String text) {
    return box(axis, bar.look().name().toLowerCase(Locale.ROOT), text, bar.from(), bar.to());
  }

  private static Box box(TimeAxis axis, String look, String text, long from, long to) {
    return new Box(
        look,
        PlainText.line(text),
        PlainText.line(text) + ", " + axis.span(from, to),
        axis.left(from),
        axis.width(from, to));
  }
}
