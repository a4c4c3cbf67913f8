package dev.placecheck.scheduler.faulty.internal;

import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.scheduler.reference.internal.Habits;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** The faults of the living reference: missed wake-ups, stale entries and wrong victims. */
final class BadHabits {
  private BadHabits() {}

  static Map<String, Habits> all() {
    Map<String, Habits> all = new TreeMap<>();
    addMissedWakeUps(all);
    addStaleEntries(all);
    addWrongVictims(all);
    return all;
  }

  private static void addMissedWakeUps(Map<String, Habits> all) {
    all.put(
        "queue-ignores-lost-labels",
        sleeping((event, vm) -> event.path().equals("nodes.labels") && event.value() == null));
    all.put(
        "queue-ignores-own-labels",
        sleeping((event, vm) -> event.path().equals("vms.labels") && vm.id().equals(event.vm())));
    all.put(
        "queue-ignores-namespaces",
        sleeping((event, vm) -> event.path().equals("cluster.namespaces")));
    all.put(
        "queue-ignores-leaving-nodes",
        sleeping((event, vm) -> event.kind() == EventKind.REMOVE_NODE));
    all.put("queue-ignores-stops", sleeping((event, vm) -> event.kind() == EventKind.STOP));
    all.put(
        "queue-ignores-shrinking-vms",
        sleeping(
            (event, vm) ->
                event.path().equals(ScenarioSupport.DEMAND) && !vm.id().equals(event.vm())));
    all.put(
        "queue-ignores-removals-if-attracted",
        sleeping(
            (event, vm) ->
                event.kind() == EventKind.REMOVE && vm.attributes().containsKey("podAffinity")));
    all.put(
        "queue-wakes-only-the-oldest",
        new Habits() {
          @Override
          public boolean wakes(Event event, Vm waiting, int place) {
            return place == 0;
          }

          @Override
          public boolean wakesOnPlacements() {
            return false;
          }
        });
  }

  private static Habits sleeping(BiPredicate<Event, Vm> through) {
    return new Habits() {
      @Override
      public boolean wakes(Event event, Vm waiting, int place) {
        return !through.test(event, waiting);
      }
    };
  }

  private static void addStaleEntries(Map<String, Habits> all) {
    all.put(
        "cache-keeps-old-taints", missing((event, placed) -> event.path().equals("nodes.taints")));
    all.put(
        "cache-keeps-what-it-placed",
        missing(
            (event, placed) -> event.kind() == EventKind.REMOVE && placed.contains(event.vm())));
    all.put(
        "cache-misses-labels-of-what-it-placed",
        missing(
            (event, placed) -> event.path().equals("vms.labels") && placed.contains(event.vm())));
    all.put(
        "cache-misses-lost-capacity",
        new Habits() {
          @Override
          public boolean caches(Event event, ScenarioState cache, Set<String> placed) {
            return !(event.path().equals(ScenarioSupport.CAPACITY)
                && event.value() instanceof Long amount
                && amount
                    < cache
                        .node(event.node())
                        .orElseThrow()
                        .capacity()
                        .getOrDefault(event.name(), 0L));
          }
        });
  }

  private static Habits missing(BiPredicate<Event, Set<String>> missed) {
    return new Habits() {
      @Override
      public boolean caches(Event event, ScenarioState cache, Set<String> placed) {
        return !missed.test(event, placed);
      }
    };
  }

  private static void addWrongVictims(Map<String, Habits> all) {
    all.put(
        "eviction-takes-equals",
        evicting(
            (vm, victim) ->
                Habits.CORRECT.mayEvict(vm, victim)
                    || (!vm.attributes().containsValue("Never")
                        && Habits.priority(vm) == Habits.priority(victim))));
    all.put(
        "eviction-ignores-the-policy",
        evicting((vm, victim) -> Habits.priority(victim) < Habits.priority(vm)));
    all.put(
        "eviction-spares-none",
        new Habits() {
          @Override
          public boolean spares() {
            return false;
          }
        });
    all.put(
        "eviction-ignores-budgets",
        ordering(excess -> Comparator.comparingLong(Habits::highestPriority)));
    all.put(
        "eviction-counts-victims",
        ordering(excess -> Comparator.comparingLong(excess).thenComparingInt(List::size)));
    all.put(
        "eviction-ranks-by-one-victim-over-budget",
        ordering(
            excess ->
                Comparator.comparingLong(excess)
                    .thenComparingLong(
                        victims ->
                            excess.applyAsLong(victims) > 0 && victims.size() > 1
                                ? Habits.priority(victims.get(0))
                                : Habits.highestPriority(victims))));
  }

  private static Habits evicting(BiPredicate<Vm, Vm> permitted) {
    return new Habits() {
      @Override
      public boolean mayEvict(Vm vm, Vm victim) {
        return permitted.test(vm, victim);
      }
    };
  }

  private static Habits ordering(Function<ToLongFunction<List<Vm>>, Comparator<List<Vm>>> order) {
    return new Habits() {
      @Override
      public Comparator<List<Vm>> order(ToLongFunction<List<Vm>> excess) {
        return order.apply(excess);
      }
    };
  }
}
