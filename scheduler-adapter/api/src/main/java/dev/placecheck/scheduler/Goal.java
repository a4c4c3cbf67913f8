package dev.placecheck.scheduler;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.LifeCycle;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Where a plan must lead.
 *
 * @param vms the final state of every VM, by id
 * @param nodes the final state of every node, by id
 * @param vmDurations how many ticks a VM's action takes, whatever its kind; 1 if missing
 * @param nodeDurations how many ticks a node's action takes; 1 if missing
 * @param openNodes the nodes that may end in either state. Empty, unless the scheduler's dialect
 *     {@linkplain dev.placecheck.model.Dialect#choosesNodeStates chooses node states}
 */
public record Goal(
    Map<String, VmState> vms,
    Map<String, NodeState> nodes,
    Map<String, Long> vmDurations,
    Map<String, Long> nodeDurations,
    Set<String> openNodes) {
  /** Makes one that leaves nothing open. */
  public Goal(
      Map<String, VmState> vms,
      Map<String, NodeState> nodes,
      Map<String, Long> vmDurations,
      Map<String, Long> nodeDurations) {
    this(vms, nodes, vmDurations, nodeDurations, Set.of());
  }

  /** Copies the maps. */
  public Goal {
    vms = Map.copyOf(vms);
    nodes = Map.copyOf(nodes);
    vmDurations = Map.copyOf(vmDurations);
    nodeDurations = Map.copyOf(nodeDurations);
    openNodes = Set.copyOf(openNodes);
  }

  /** Returns this goal with just those nodes left open. */
  public Goal leavingOpen(Set<String> others) {
    return new Goal(vms, nodes, vmDurations, nodeDurations, others);
  }

  /** Returns the states that a case's plan leads to, and the durations of its actions. */
  public static Goal reachedBy(Case source) {
    Map<String, VmState> vms = new HashMap<>();
    Map<String, NodeState> nodes = new HashMap<>();
    Map<String, Long> vmDurations = new HashMap<>();
    Map<String, Long> nodeDurations = new HashMap<>();
    source.vms().forEach(vm -> vms.put(vm.id(), vm.state()));
    source.nodes().forEach(node -> nodes.put(node.id(), node.state()));
    for (Action action : source.plan()) {
      long duration = action.end() - action.start();
      if (action.kind().onNode()) {
        nodes.put(action.subject(), LifeCycle.nodeStateAfter(action.kind()));
        nodeDurations.put(action.subject(), duration);
      } else if (action.kind() != ActionKind.ALLOCATE) {
        vms.put(action.subject(), LifeCycle.vmStateAfter(action.kind()));
        vmDurations.put(action.subject(), duration);
      }
    }
    return new Goal(vms, nodes, vmDurations, nodeDurations);
  }
}
