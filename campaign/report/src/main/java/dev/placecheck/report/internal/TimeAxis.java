package dev.placecheck.report.internal;

import dev.placecheck.model.internal.Simulation;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Gives states their columns: one for each tick of a short plan, else one for each change. */
final class TimeAxis {
  static final int MOST_LABELS = 12;

  /** A labelled column. */
  record Mark(String text, String left) {}

  private final List<Long> ticks;
  private final long lastTick;

  /** Takes the ticks at which something starts or ends. */
  TimeAxis(long lastTick, LongStream changes) {
    this.lastTick = lastTick;
    LongStream shown = lastTick < MOST_LABELS - 1 ? LongStream.rangeClosed(0, lastTick) : changes;
    ticks =
        LongStream.concat(LongStream.of(Simulation.INITIAL, lastTick), shown)
            .filter(tick -> tick <= lastTick)
            .distinct()
            .sorted()
            .boxed()
            .toList();
  }

  int columns() {
    return ticks.size();
  }

  boolean isToScale() {
    return lastTick == ticks.size() - 2;
  }

  String left(long from) {
    return Templates.percent(column(from), columns());
  }

  String width(long from, long to) {
    return Templates.percent(column(to) - column(from), columns());
  }

  /** Says in words what the columns {@code [from, to)} cover. */
  String span(long from, long to) {
    return (from == Simulation.INITIAL ? "from the start" : "from tick " + from)
        + (to > lastTick ? " to the end" : " until tick " + to);
  }

  List<Mark> marks() {
    int step = (columns() + MOST_LABELS - 1) / MOST_LABELS;
    return IntStream.iterate(0, column -> column + step <= columns(), column -> column + step)
        .mapToObj(ticks::get)
        .map(tick -> new Mark(tick == Simulation.INITIAL ? "initial" : "tick " + tick, left(tick)))
        .toList();
  }

  private int column(long tick) {
    return tick > lastTick ? columns() : Collections.binarySearch(ticks, tick);
  }
}
