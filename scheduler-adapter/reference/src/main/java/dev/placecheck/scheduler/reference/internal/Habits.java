package dev.placecheck.scheduler.reference.internal;

import dev.placecheck.model.Event;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.ScenarioState;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;

/** The choices that make a living scheduler right. A faulty variant overrides one of them. */
public interface Habits {
  Habits CORRECT = new Habits() {};

  /** Returns whether an event sends a waiting VM, at that place in the queue, back to be tried. */
  default boolean wakes(Event event, Vm waiting, int place) {
    return true;
  }

  /** Returns whether its own placement of another VM does. */
  default boolean wakesOnPlacements() {
    return true;
  }

  /**
   * Returns whether an event reaches the cache, which has the VMs that this scheduler placed among
   * others.
   */
  default boolean caches(Event event, ScenarioState cache, Set<String> placed) {
    return true;
  }

  default boolean mayEvict(Vm vm, Vm victim) {
    return !Objects.equals(vm.attributes().get("preemptionPolicy"), "Never")
        && priority(victim) < priority(vm);
  }

  /** Returns whether it takes only the victims that it needs. */
  default boolean spares() {
    return true;
  }

  /** Orders sets of victims, the best first, given by how many VMs each exceeds the budgets. */
  default Comparator<List<Vm>> order(ToLongFunction<List<Vm>> excess) {
    return Comparator.comparingLong(excess).thenComparingLong(Habits::highestPriority);
  }

  static long priority(Vm vm) {
    return Admission.number(vm.attributes(), "priority");
  }

  static long highestPriority(List<Vm> vms) {
    return vms.stream().mapToLong(Habits::priority).max().orElseThrow();
  }
}
