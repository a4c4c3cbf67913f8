package dev.placecheck.scheduler.reference.internal.living;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Node;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.LivingScheduler;
import dev.placecheck.scheduler.reference.internal.Admission;
import dev.placecheck.scheduler.reference.internal.Habits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A scheduler with a cache, a queue and eviction, for the length of one scenario. */
public final class LivingReference implements LivingScheduler {
  public static final ScenarioSupport SUPPORT =
      new ScenarioSupport(
          List.of("taintToleration", "nodeAffinity", "interPodAffinity", "podTopologySpread"),
          "preemption",
          EnumSet.allOf(EventKind.class),
          Stream.of(
                  "nodes.labels",
                  "nodes.taints",
                  "nodes.unschedulable",
                  "vms.labels",
                  "vms.tolerations",
                  "vms.nodeSelector",
                  "vms.priority",
                  "cluster.namespaces",
                  "cluster.disruptionBudgets",
                  ScenarioSupport.DEMAND,
                  ScenarioSupport.CAPACITY)
              .collect(toMap(path -> path, path -> ScenarioSupport.ALWAYS)));

  /** Every subset of them is tried. */
  private static final int MOST_VICTIMS = 16;

  private final Habits habits;
  private final Set<String> active = new HashSet<>();
  private final Set<String> placed = new HashSet<>();
  private ScenarioState cache;

  /** The scenario only gives it the nodes that will join. */
  public LivingReference(Habits habits, Case scenario) {
    this.habits = habits;
    cache = ScenarioState.startOf(scenario);
  }

  @Override
  public void start(Case cluster) {
    cache = new ScenarioState(cluster, cache.waiting(), cache.away());
    placed.clear();
  }

  @Override
  public List<Decision> apply(Event event, Case cluster) {
    if (event.kind() == EventKind.RESTART) {
      start(cluster);
    } else if (habits.caches(event, cache, placed)) {
      cache = cache.after(event);
    }
    for (String id : cache.waiting()) {
      if ((event.kind() == EventKind.SUBMIT && id.equals(event.vm()))
          || habits.wakes(event, vm(id), cache.waiting().indexOf(id))) {
        active.add(id);
      }
    }
    List<Decision> decisions = new ArrayList<>();
    for (Optional<Vm> next = nextActive(); next.isPresent(); next = nextActive()) {
      active.remove(next.get().id());
      if (schedule(next.get(), decisions) && habits.wakesOnPlacements()) {
        active.addAll(cache.waiting());
      }
    }
    return decisions;
  }

  private Vm vm(String id) {
    return cache.vm(id).orElseThrow();
  }

  private Optional<Vm> nextActive() {
    return cache.waiting().stream()
        .filter(active::contains)
        .map(this::vm)
        .max(Comparator.comparingLong(Habits::priority));
  }

  private boolean schedule(Vm vm, List<Decision> decisions) {
    Optional<String> node = allowed(vm).stream().findFirst();
    if (node.isEmpty()) {
      Optional<List<Vm>> victims =
          cache.now().nodes().stream()
              .flatMap(each -> options(vm, each).stream())
              .min(habits.order(this::excess));
      node = victims.map(all -> all.get(0).host());
      if (node.isEmpty()) {
        return false;
      }
      decisions.add(Decision.evict(vm.id(), node.get(), ids(victims.orElseThrow())));
      cache = cache.without(ids(victims.orElseThrow()));
    }
    decisions.add(Decision.place(vm.id(), node.get()));
    cache = cache.placed(vm.id(), node.get());
    placed.add(vm.id());
    return true;
  }

  @Override
  public Set<String> allowed(Vm vm) {
    return cache.now().nodes().stream()
        .filter(node -> fits(cache.now(), vm, node))
        .map(Node::id)
        .collect(toCollection(LinkedHashSet::new));
  }

  private static boolean fits(Case cluster, Vm vm, Node node) {
    PeerFilters peers = new PeerFilters(cluster, vm, node);
    return NodeFilters.hasRoom(cluster, vm, node)
        && NodeFilters.toleratesTaints(vm, node)
        && NodeFilters.toleratesCordon(vm, node)
        && NodeFilters.selects(vm, node)
        && peers.keepsAffinities()
        && peers.keepsSpreads();
  }

  private List<List<Vm>> options(Vm vm, Node node) {
    List<Vm> weak =
        cache.vmsOn(node.id()).stream()
            .map(this::vm)
            .filter(other -> habits.mayEvict(vm, other))
            .toList();
    if (weak.size() > MOST_VICTIMS) {
      throw new Ended(
          new Answer.Unsupported(
              "it chooses among at most " + MOST_VICTIMS + " victims on a node"));
    }
    List<List<Vm>> options = new ArrayList<>();
    for (int bits = habits.spares() ? 1 : Math.max(1, (1 << weak.size()) - 1);
        bits < 1 << weak.size();
        bits++) {
      List<Vm> victims = BitSet.valueOf(new long[] {bits}).stream().mapToObj(weak::get).toList();
      if (options.stream().noneMatch(victims::containsAll)
          && fits(cache.without(ids(victims)).now(), vm, node)) {
        options.add(victims);
      }
    }
    return options;
  }

  private long excess(List<Vm> victims) {
    return Admission.records(cache.now().attributes(), "disruptionBudgets")
        .mapToLong(
            budget ->
                victims.stream()
                        .filter(
                            vm ->
                                Selectors.namespace(vm).equals("default")
                                    && Selectors.matches(
                                        budget.get("selector"), Selectors.labels(vm)))
                        .count()
                    - Admission.number(budget, "disruptionsAllowed"))
        .reduce(0, Math::max);
  }

  private static List<String> ids(List<Vm> vms) {
    return vms.stream().map(Vm::id).toList();
  }
}
