package dev.placecheck.btrplace.json.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.LifeCycle;
import dev.placecheck.scheduler.Goal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/**
 * Works out the states that an instance asks for: those of its state constraints. Any other VM
 * keeps its state, and any other node is open.
 */
final class GoalReader {
  private static final Map<String, VmState> VM_STATES =
      Map.of(
          "running",
          VmState.RUNNING,
          "ready",
          VmState.READY,
          "sleeping",
          VmState.SLEEPING,
          "killed",
          VmState.TERMINATED);
  private static final Map<String, NodeState> NODE_STATES =
      Map.of("online", NodeState.ONLINE, "offline", NodeState.OFFLINE);

  private GoalReader() {}

  static Goal read(Inventory inventory, List<Constraint> constraints) {
    Map<String, VmState> vms = new HashMap<>();
    Map<String, NodeState> nodes = new HashMap<>();
    for (Constraint constraint : constraints) {
      if (VM_STATES.containsKey(constraint.name())) {
        vms.put(constraint.id(0), VM_STATES.get(constraint.name()));
      } else if (NODE_STATES.containsKey(constraint.name())) {
        nodes.put(constraint.id(0), NODE_STATES.get(constraint.name()));
      }
    }
    Set<String> open = new HashSet<>();
    Map<String, Long> vmDurations = new HashMap<>();
    Map<String, Long> nodeDurations = new HashMap<>();
    inventory
        .mapping()
        .vms()
        .forEach(
            (vm, now) -> {
              VmState target = vms.computeIfAbsent(inventory.vmId(vm), unused -> now.state());
              // BtrPlace names a duration after its action, with no "VM".
              vmDurations.put(
                  inventory.vmId(vm),
                  inventory.vmDuration(
                      vm, transition(now.state(), target).toString().replace("VM", "")));
            });
    inventory
        .mapping()
        .nodes()
        .forEach(
            (node, now) -> {
              if (nodes.putIfAbsent(inventory.nodeId(node), now) == null) {
                open.add(inventory.nodeId(node));
              }
              nodeDurations.put(
                  inventory.nodeId(node),
                  inventory.nodeDuration(node, now == NodeState.ONLINE ? "shutdown" : "boot"));
            });
    return new Goal(vms, nodes, vmDurations, nodeDurations, open);
  }

  private static ActionKind transition(VmState from, VmState to) {
    return switch (to) {
      case READY -> from == VmState.INIT ? ActionKind.FORGE : ActionKind.SHUTDOWN_VM;
      case SLEEPING -> ActionKind.SUSPEND;
      case TERMINATED -> ActionKind.KILL;
      default ->
          from == VmState.RUNNING
              ? ActionKind.MIGRATE
              : from == VmState.SLEEPING ? ActionKind.RESUME : ActionKind.BOOT_VM;
    };
  }

  /**
   * Returns actions that go straight to the goal, whatever they break: how a case states a goal in
   * free mode.
   */
  static List<Action> straightTo(Goal goal, Case cluster) {
    List<Action> actions = new ArrayList<>();
    for (Node node : cluster.nodes()) {
      if (goal.nodes().get(node.id()) != node.state()) {
        actions.add(
            Action.of(
                LifeCycle.actionFrom(node.state()),
                node.id(),
                0,
                Math.max(1, goal.nodeDurations().getOrDefault(node.id(), 1L))));
      }
    }
    String anywhere = cluster.nodes().isEmpty() ? null : cluster.nodes().get(0).id();
    for (Vm vm : cluster.vms()) {
      VmState target = goal.vms().getOrDefault(vm.id(), vm.state());
      ActionKind kind = transition(vm.state(), target);
      if (target != vm.state()
          && LifeCycle.isWellFormed(vm.state(), kind)
          && (anywhere != null || !kind.hasDestination())) {
        long ticks = Math.max(1, goal.vmDurations().getOrDefault(vm.id(), 1L));
        actions.add(
            new Action(
                kind, vm.id(), kind.hasDestination() ? anywhere : null, null, 0, 0, ticks, null));
      }
    }
    actions.addAll(raises(goal, cluster));
    return actions;
  }

  /** Returns the allocations that the {@code preserve} constraints call for. */
  private static Collection<Action> raises(Goal goal, Case cluster) {
    Map<String, Vm> vms = cluster.vms().stream().collect(Collectors.toMap(Vm::id, vm -> vm));
    Map<List<String>, Action> raises = new LinkedHashMap<>();
    for (Constraint constraint : cluster.constraints()) {
      if (constraint.name().equals("preserve")
          && goal.vms().get(constraint.id(0)) == VmState.RUNNING) {
        Vm vm = Objects.requireNonNull(vms.get(constraint.id(0)));
        String resource = constraint.id(1);
        long amount = (Long) constraint.args().get(2);
        if (vm.state() != VmState.INIT && amount > vm.demand().getOrDefault(resource, 0L)) {
          raises.merge(
              List.of(vm.id(), resource),
              Action.allocate(vm.id(), resource, amount, 0, 0),
              BinaryOperator.maxBy(Comparator.comparingLong(Action::amount)));
        }
      }
    }
    return raises.values();
  }
}
