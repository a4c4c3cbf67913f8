package dev.placecheck.model.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's cluster between two events. Immutable.
 *
 * @param now the nodes that are there and the VMs that are not gone. Its events are the stops that
 *     are under way
 * @param waiting the VMs that were submitted and have no node, the oldest first
 * @param away the nodes that have not joined, or have left
 */
public record ScenarioState(Case now, List<String> waiting, List<Node> away) {
  public static ScenarioState startOf(Case scenario) {
    Set<String> met = new HashSet<>();
    Set<String> late = new HashSet<>();
    for (Event event : scenario.events()) {
      boolean joins = event.kind() == EventKind.ADD_NODE;
      if ((joins || event.kind() == EventKind.REMOVE_NODE) && met.add(event.node()) && joins) {
        late.add(event.node());
      }
    }
    Predicate<Node> isLate = node -> late.contains(node.id());
    return new ScenarioState(
        scenario
            .withEvents(List.of())
            .withCluster(where(scenario.nodes(), isLate.negate()), scenario.vms()),
        List.of(),
        where(scenario.nodes(), isLate));
  }

  public Optional<Vm> vm(@Nullable String id) {
    return now.vms().stream().filter(vm -> vm.id().equals(id)).findAny();
  }

  public Optional<Node> node(@Nullable String id) {
    return now.nodes().stream().filter(node -> node.id().equals(id)).findAny();
  }

  /** Returns the VMs on a node, or with null those on none. */
  public List<String> vmsOn(@Nullable String node) {
    return now.vms().stream().filter(vm -> Objects.equals(vm.host(), node)).map(Vm::id).toList();
  }

  public boolean isStopping(String vm) {
    return now.events().contains(Event.of(EventKind.STOP, vm));
  }

  /**
   * Returns false for an event that the scheduler's choices have made void, as on a VM that it
   * evicted.
   */
  public boolean admits(Event event) {
    Optional<Vm> vm = vm(event.vm());
    return switch (event.kind()) {
      case SUBMIT -> vm.isPresent() && vm.get().host() == null && !waiting.contains(event.vm());
      case STOP -> vm.isPresent() && vm.get().host() != null && !now.events().contains(event);
      case ADD_NODE -> node(event.node()).isEmpty();
      default ->
          event.vm() != null
              ? vm.isPresent()
              : event.node() == null || node(event.node()).isPresent();
    };
  }

  /** Returns the state after an event, before the scheduler has done anything about it. */
  public ScenarioState after(Event event) {
    if (!admits(event)) {
      return this;
    }
    return switch (event.kind()) {
      case SUBMIT ->
          new ScenarioState(now, plus(waiting, List.of(requireNonNull(event.vm()))), away);
      case STOP ->
          new ScenarioState(now.withEvents(plus(now.events(), List.of(event))), waiting, away);
      case REMOVE -> without(List.of(requireNonNull(event.vm())));
      case SET, RESIZE -> new ScenarioState(changed(now, event), waiting, away);
      case ADD_NODE, REMOVE_NODE -> toggled(requireNonNull(event.node()));
      case RESTART -> this;
    };
  }

  private ScenarioState toggled(String id) {
    ScenarioState emptied = without(vmsOn(id));
    Predicate<Node> moves = node -> node.id().equals(id);
    return new ScenarioState(
        emptied.now.withCluster(
            plus(where(now.nodes(), moves.negate()), where(away, moves)), emptied.now.vms()),
        waiting,
        plus(where(away, moves.negate()), where(now.nodes(), moves)));
  }

  public ScenarioState placed(String id, String node) {
    return new ScenarioState(
        withVm(now, id, vm -> new Vm(id, VmState.RUNNING, node, vm.demand(), vm.attributes())),
        where(waiting, other -> !other.equals(id)),
        away);
  }

  public ScenarioState without(Collection<String> gone) {
    return new ScenarioState(
        now.withCluster(now.nodes(), where(now.vms(), vm -> !gone.contains(vm.id())))
            .withEvents(where(now.events(), stop -> !gone.contains(stop.vm()))),
        where(waiting, id -> !gone.contains(id)),
        away);
  }

  /** Returns a case in which a set or a resize has happened. */
  public static Case changed(Case before, Event event) {
    String name = requireNonNull(event.name());
    UnaryOperator<Map<String, Object>> set =
        old -> event.kind() == EventKind.SET ? Data.with(old, name, event.value()) : old;
    UnaryOperator<Map<String, Long>> resize =
        old -> {
          Map<String, Long> amounts = new HashMap<>(old);
          if (event.kind() == EventKind.RESIZE) {
            amounts.put(name, (Long) requireNonNull(event.value()));
          }
          return amounts;
        };
    if (event.vm() != null) {
      return withVm(
          before,
          event.vm(),
          vm ->
              new Vm(
                  vm.id(),
                  vm.state(),
                  vm.host(),
                  resize.apply(vm.demand()),
                  set.apply(vm.attributes())));
    }
    return event.node() == null
        ? before.withAttributes(set.apply(before.attributes()))
        : before.withCluster(
            before.nodes().stream()
                .map(
                    node ->
                        node.id().equals(event.node())
                            ? new Node(
                                node.id(),
                                node.state(),
                                resize.apply(node.capacity()),
                                set.apply(node.attributes()))
                            : node)
                .toList(),
            before.vms());
  }

  private static Case withVm(Case before, String id, UnaryOperator<Vm> change) {
    return before.withCluster(
        before.nodes(),
        before.vms().stream().map(vm -> vm.id().equals(id) ? change.apply(vm) : vm).toList());
  }

  private static <T> List<T> where(List<T> all, Predicate<T> kept) {
    return all.stream().filter(kept).toList();
  }

  private static <T> List<T> plus(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
