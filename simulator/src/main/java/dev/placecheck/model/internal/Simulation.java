package dev.placecheck.model.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Steps a plan through the ticks at which something happens. */
public final class Simulation {
  /** The tick of the state before anything starts. */
  public static final long INITIAL = -1;

  // At one tick: actions end, then those of no length happen, then actions start.
  private static final long ENDS = 0;
  private static final long INSTANT = 1L << 30;
  private static final long STARTS = 2L << 30;
  private static final long PHASE_MASK = 3L << 30;
  private static final long STEP_MASK = INSTANT - 1;

  private final List<Step> steps;
  private final ClusterState state;
  private long @Nullable [] events;
  private int nextEvent;
  private long tick = INITIAL;

  public Simulation(Schedule schedule, ClusterState.Listener listener) {
    steps = schedule.steps();
    state = new ClusterState(schedule, listener);
  }

  /** Returns a simulation that has run up to and including a tick. */
  public static Simulation until(Schedule schedule, long lastTick) {
    Simulation simulation = new Simulation(schedule, ClusterState.Listener.DEAF);
    simulation.advanceTo(lastTick);
    return simulation;
  }

  /** Runs on, up to and including a tick. */
  public void advanceTo(long lastTick) {
    while (tick < lastTick && advance()) {
      // Only the state reached matters.
    }
  }

  /** Returns the live state, which {@link #advance} changes. */
  public ClusterState state() {
    return state;
  }

  public long tick() {
    return tick;
  }

  /** Applies all that happens at the next tick, or returns false if the state is final. */
  public boolean advance() {
    if (events == null) {
      events = orderEvents(steps);
    }
    if (nextEvent == events.length) {
      return false;
    }
    long rank = events[nextEvent] >>> 32;
    for (; nextEvent < events.length && events[nextEvent] >>> 32 == rank; nextEvent++) {
      Step step = steps.get((int) (events[nextEvent] & STEP_MASK));
      if ((events[nextEvent] & PHASE_MASK) == STARTS) {
        tick = step.start();
        state.begin(step);
      } else {
        tick = step.end();
        state.finish(step);
      }
    }
    return true;
  }

  /**
   * Packs each event as the rank of its tick, its phase and its step, so that a plain sort orders
   * them.
   */
  private static long[] orderEvents(List<Step> steps) {
    LongUnaryOperator rank = ranking(steps);
    long[] events = new long[2 * steps.size()];
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      // An action of no length finishes twice, which changes nothing.
      boolean instant = step.duration() == 0;
      events[2 * i] = rank.applyAsLong(step.start()) << 32 | (instant ? INSTANT : STARTS) | i;
      events[2 * i + 1] = rank.applyAsLong(step.end()) << 32 | (instant ? INSTANT : ENDS) | i;
    }
    return sorted(events);
  }

  /** Many events on few ticks, as a large plan has, are sorted by counting. */
  private static long[] sorted(long[] events) {
    long lastMoment = 0;
    for (long event : events) {
      lastMoment = Math.max(lastMoment, event / INSTANT);
    }
    if (lastMoment >= events.length) {
      Arrays.sort(events);
      return events;
    }
    int[] next = new int[(int) lastMoment + 2];
    for (long event : events) {
      next[(int) (event / INSTANT) + 1]++;
    }
    for (int i = 1; i < next.length; i++) {
      next[i] += next[i - 1];
    }
    long[] sorted = new long[events.length];
    for (long event : events) {
      sorted[next[(int) (event / INSTANT)]++] = event;
    }
    return sorted;
  }

  /** Maps ticks to numbers in the same order that fit in half a word, as most ticks do already. */
  private static LongUnaryOperator ranking(List<Step> steps) {
    long last = 0;
    for (Step step : steps) {
      last = Math.max(last, step.end());
    }
    if (last <= Integer.MAX_VALUE) {
      return LongUnaryOperator.identity();
    }
    long[] ticks =
        steps.stream()
            .flatMapToLong(step -> LongStream.of(step.start(), step.end()))
            .sorted()
            .toArray();
    return tick -> Arrays.binarySearch(ticks, tick);
  }
}
