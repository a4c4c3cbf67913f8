package dev.placecheck.oracle.internal.execution;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A set of reachable states: those in which some events have happened and some have not, in the
 * executions that put some pairs of events in a given order. Its corner is the one state in which
 * nothing else has happened. Immutable.
 */
final class Region {
  /** Two events that the plan leaves unordered, in the order chosen here. */
  record Choice(int first, int second) {}

  private final EventOrder order;
  private final boolean stopped;
  private final BitSet happened;
  private final BitSet excluded;
  private final List<Choice> choices;

  private Region(
      EventOrder order, boolean stopped, BitSet happened, BitSet excluded, List<Choice> choices) {
    this.order = order;
    this.stopped = stopped;
    this.happened = happened;
    this.excluded = excluded;
    this.choices = choices;
  }

  /** Returns all reachable states or, if {@code stopped}, those in which no action is running. */
  static Region whole(EventOrder order, boolean stopped) {
    return new Region(order, stopped, new BitSet(), new BitSet(), List.of());
  }

  boolean isStopped() {
    return stopped;
  }

  List<Choice> choices() {
    return choices;
  }

  boolean hasHappened(int event) {
    return happened.get(event);
  }

  /** Returns whether the event has happened in some of these states, but not in all. */
  boolean isOpen(int event) {
    return !happened.get(event)
        && !(choices.isEmpty()
            ? order.needsAny(event, excluded)
            : past(event).intersects(excluded));
  }

  /** Returns the states in which an open event has happened. */
  Region with(int event) {
    BitSet more = past(stopped ? order.end(order.action(event)) : event);
    more.or(happened);
    return new Region(order, stopped, more, excluded, choices);
  }

  /** Returns the states in which an open event has not happened. */
  Region without(int event) {
    BitSet more = (BitSet) excluded.clone();
    more.set(stopped ? order.start(order.action(event)) : event);
    return new Region(order, stopped, happened, more, choices);
  }

  /** Returns whether one event comes before another in all of these executions. */
  boolean precedes(int first, int second) {
    return past(second).get(first);
  }

  /**
   * Returns the executions that put two unordered events in that order, if they have any of these
   * states.
   */
  Optional<Region> ordering(int first, int second) {
    List<Choice> more = new ArrayList<>(choices);
    more.add(new Choice(first, second));
    BitSet closed = close((BitSet) happened.clone(), more);
    return closed.intersects(excluded)
        ? Optional.empty()
        : Optional.of(new Region(order, stopped, closed, excluded, more));
  }

  /** Returns how many events it takes to reach the corner and to settle the choices. */
  int length() {
    return (choices.isEmpty() ? happened : telling()).cardinality();
  }

  /**
   * Returns a whole execution that passes through the corner; its first {@link #length} events are
   * the telling ones.
   */
  List<PlanEvent> execution() {
    BitSet all = new BitSet();
    all.set(0, order.size());
    List<PlanEvent> execution = new ArrayList<>();
    BitSet done = new BitSet();
    for (BitSet stage : List.of(happened, telling(), all)) {
      append(stage, done, execution);
    }
    return execution;
  }

  private void append(BitSet stage, BitSet done, List<PlanEvent> execution) {
    for (int event = stage.nextSetBit(0); event >= 0; event = stage.nextSetBit(event + 1)) {
      for (Choice choice : choices) {
        if (choice.second() == event && !done.get(choice.first())) {
          append(past(choice.first()), done, execution);
        }
      }
      if (!done.get(event)) {
        done.set(event);
        execution.add(order.event(event));
      }
    }
  }

  private BitSet telling() {
    BitSet events = (BitSet) happened.clone();
    choices.forEach(choice -> order.addUpTo(events, choice.first()));
    return events;
  }

  private BitSet past(int event) {
    BitSet events = new BitSet();
    order.addUpTo(events, event);
    return close(events, choices);
  }

  private BitSet close(BitSet events, List<Choice> by) {
    boolean grown = true;
    while (grown) {
      grown = false;
      for (Choice choice : by) {
        if (events.get(choice.second()) && !events.get(choice.first())) {
          order.addUpTo(events, choice.first());
          grown = true;
        }
      }
    }
    return events;
  }
}
