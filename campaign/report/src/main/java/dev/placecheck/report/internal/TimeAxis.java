package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.model.internal.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/** Gives states their columns: one for each tick of a short plan, else one for each change. */
final class TimeAxis {
  static final int MOST_LABELS = 12;

  private static final int MOST_DOUBLINGS = 6;

  /**
   * A labelled column.
   *
   * @param zoom how many times the chart must be doubled for the label to have room
   */
  record Mark(String text, String left, int zoom) {
    boolean fine() {
      return zoom > 0;
    }
  }

  private final List<Long> ticks;
  private final long lastTick;
  private final boolean ofEvents;

  /** Takes the ticks at which something starts or ends. A scenario has events for ticks, from 1. */
  TimeAxis(long lastTick, boolean ofEvents, LongStream changes) {
    this.lastTick = lastTick;
    this.ofEvents = ofEvents;
    LongStream shown =
        ofEvents || lastTick < MOST_LABELS - 1
            ? LongStream.rangeClosed(ofEvents ? 1 : 0, lastTick)
            : changes;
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

  String unit() {
    return ofEvents ? "event" : "tick";
  }

  /** Returns the tick of each column, with commas between. */
  String ticks() {
    return ticks.stream().map(String::valueOf).collect(joining(","));
  }

  boolean isToScale() {
    return ofEvents || lastTick == ticks.size() - 2;
  }

  String left(long from) {
    return Templates.percent(column(from), columns());
  }

  String width(long from, long to) {
    return Templates.percent(column(to) - column(from), columns());
  }

  /** Says in words what the columns {@code [from, to)} cover. */
  String span(long from, long to) {
    return (from == Simulation.INITIAL ? "from the start" : "from " + unit() + " " + from)
        + (to > lastTick ? " to the end" : " until " + unit() + " " + to);
  }

  List<Mark> marks() {
    int step = Integer.highestOneBit(2 * ((columns() + MOST_LABELS - 1) / MOST_LABELS) - 1);
    List<Mark> marks = new ArrayList<>();
    for (int column = 0; column < columns(); column += Math.max(1, step >> MOST_DOUBLINGS)) {
      long tick = ticks.get(column);
      int zoom = Integer.numberOfTrailingZeros(step) - Integer.numberOfTrailingZeros(column | step);
      marks.add(
          new Mark(tick == Simulation.INITIAL ? "initial" : unit() + " " + tick, left(tick), zoom));
    }
    return marks;
  }

  private int column(long tick) {
    return tick > lastTick ? columns() : Collections.binarySearch(ticks, tick);
  }
}
