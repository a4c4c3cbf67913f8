package dev.placecheck.oracle.internal.execution;

import dev.placecheck.model.internal.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The starts and ends of a plan's actions, and which must come before which. Events are numbered in
 * their planned order, so none needs a higher one. A reachable state is a set of events that holds
 * all that its members need.
 */
final class EventOrder {
  private final List<Step> steps;
  private final List<PlanEvent> events = new ArrayList<>();
  private final int[] starts;
  private final int[] ends;

  /** By action, the events that its start needs, directly or not. */
  private final BitSet[] needs;

  EventOrder(DeclaredPlan plan) {
    steps = plan.steps();
    starts = new int[steps.size()];
    ends = new int[steps.size()];
    needs = new BitSet[steps.size()];
    List<List<Integer>> awaited =
        Stream.<List<Integer>>generate(ArrayList::new).limit(steps.size()).toList();
    plan.edges().forEach(edge -> awaited.get(edge.waiter()).add(edge.awaited()));
    number(awaitedFirst(awaited));
    chainAllocations(awaited);
    close(awaited, plan.byTime());
  }

  /** Times order all but the actions of no length at one tick, which may wait for one another. */
  private List<Integer> awaitedFirst(List<List<Integer>> awaited) {
    List<Integer> sorted = new ArrayList<>();
    int[] nextEntry = new int[steps.size()];
    boolean[] seen = new boolean[steps.size()];
    Deque<Integer> path = new ArrayDeque<>();
    for (int root = 0; root < steps.size(); root++) {
      if (!seen[root]) {
        seen[root] = true;
        path.push(root);
      }
      while (!path.isEmpty()) {
        int action = path.element();
        if (nextEntry[action] == awaited.get(action).size()) {
          sorted.add(path.pop());
          continue;
        }
        int other = awaited.get(action).get(nextEntry[action]++);
        if (!seen[other]) {
          seen[other] = true;
          path.push(other);
        }
      }
    }
    return sorted;
  }

  private void number(List<Integer> actions) {
    for (int action : actions) {
      events.add(new PlanEvent(action, false));
      events.add(new PlanEvent(action, true));
    }
    events.sort(Comparator.comparingLong(this::tick).thenComparingInt(this::phase));
    for (int e = 0; e < events.size(); e++) {
      (events.get(e).ends() ? ends : starts)[events.get(e).action()] = e;
    }
  }

  private long tick(PlanEvent event) {
    Step step = steps.get(event.action());
    return event.ends() ? step.end() : step.start();
  }

  /** At one tick: actions end, then those of no length happen, then actions start. */
  private int phase(PlanEvent event) {
    return steps.get(event.action()).duration() == 0 ? 1 : event.ends() ? 0 : 2;
  }

  /**
   * A VM's allocations of one resource may not overlap, and their order decides the final state.
   */
  private void chainAllocations(List<List<Integer>> awaited) {
    Map<List<Integer>, Integer> latest = new HashMap<>();
    for (PlanEvent event : events) {
      Step step = steps.get(event.action());
      if (step.isAllocation() && !event.ends()) {
        Integer previous = latest.put(List.of(step.subject(), step.resource()), event.action());
        if (previous != null) {
          awaited.get(event.action()).add(previous);
        }
      }
    }
  }

  private void close(List<List<Integer>> awaited, boolean byTime) {
    BitSet ended = new BitSet();
    // Actions of no length at one tick cannot all wait for one another, so none does.
    List<Integer> instants = new ArrayList<>();
    for (PlanEvent event : events) {
      int action = event.action();
      if (!instants.isEmpty()
          && (phase(event) != 1 || tick(event) > steps.get(instants.get(0)).end())) {
        instants.forEach(instant -> addAction(ended, instant));
        instants.clear();
      }
      if (!event.ends()) {
        needs[action] = byTime ? (BitSet) ended.clone() : new BitSet();
        addAll(needs[action], awaited.get(action));
      } else if (phase(event) == 1) {
        instants.add(action);
      } else {
        addAction(ended, action);
      }
    }
  }

  private void addAll(BitSet set, List<Integer> actions) {
    // The latest first, as it often brings the others along.
    actions.sort(Comparator.comparingInt(action -> -ends[action]));
    for (int action : actions) {
      if (!set.get(ends[action])) {
        addUpTo(set, ends[action]);
      }
    }
  }

  private void addAction(BitSet set, int action) {
    set.set(starts[action]);
    set.set(ends[action]);
  }

  int size() {
    return events.size();
  }

  PlanEvent event(int event) {
    return events.get(event);
  }

  int action(int event) {
    return events.get(event).action();
  }

  Step step(int event) {
    return steps.get(action(event));
  }

  int start(int action) {
    return starts[action];
  }

  int end(int action) {
    return ends[action];
  }

  /** Returns whether an action starts only after another has ended. */
  boolean waits(int waiter, int awaited) {
    return needs[waiter].get(ends[awaited]);
  }

  /** Adds an event and all that it needs. */
  void addUpTo(BitSet set, int event) {
    set.or(needs[action(event)]);
    set.set(starts[action(event)]);
    set.set(event);
  }

  /** Returns whether the event, or one that it needs, is in the set. */
  boolean needsAny(int event, BitSet set) {
    return set.get(event) || set.get(starts[action(event)]) || needs[action(event)].intersects(set);
  }
}
