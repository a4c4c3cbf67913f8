package dev.placecheck.report.internal;

import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.ClusterState;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Says in words where some VMs and nodes stand at one moment. */
final class Situation {
  static final int MOST_NAMED = 4;

  private final Schedule schedule;
  private final long tick;
  private final ClusterState state;

  Situation(Schedule schedule, long tick) {
    this.schedule = schedule;
    this.tick = tick;
    state = Simulation.until(schedule, tick).state();
  }

  /** Returns clauses such as "VM1 (stopping) and VM2 are on N1". */
  List<String> describe(IndexSet vms, IndexSet nodes) {
    Map<Long, List<String>> byNode = new TreeMap<>();
    List<String> elsewhere = new ArrayList<>();
    vms.stream()
        .limit(MOST_NAMED)
        .mapToInt(Math::toIntExact)
        .forEach(
            vm -> {
              int origin = schedule.vms().get(vm).host();
              if (state.vmState(vm) == VmState.RESUMING
                  && nodes.contains(origin)
                  && !nodes.contains(state.host(vm))) {
                elsewhere.add(
                    vmId(vm)
                        + " (resuming to "
                        + nodeId(state.host(vm))
                        + ") still has its image on "
                        + nodeId(origin));
                return;
              }
              state.hosts(vm).stream()
                  .forEach(
                      node ->
                          byNode
                              .computeIfAbsent(node, unused -> new ArrayList<>())
                              .add(vmId(vm) + doing(vm, node)));
              if (state.hosts(vm).isEmpty()) {
                elsewhere.add(
                    vmId(vm)
                        + (state.host(vm) == Schedule.NONE
                            ? " is " + state.vmState(vm)
                            : " sleeps on " + nodeId(state.host(vm))));
              }
            });
    List<String> clauses = new ArrayList<>();
    byNode.forEach(
        (node, names) ->
            clauses.add(list(names) + (names.size() == 1 ? " is on " : " are on ") + nodeId(node)));
    clauses.addAll(elsewhere);
    nodes.stream()
        .limit(MOST_NAMED)
        .filter(node -> vms.isEmpty() || state.nodeState((int) node) != NodeState.ONLINE)
        .forEach(node -> clauses.add(nodeId(node) + " is " + state.nodeState((int) node)));
    return clauses;
  }

  private String doing(int vm, long node) {
    int position = schedule.stepOfVm(vm);
    Step step = position == Schedule.NONE ? null : schedule.steps().get(position);
    if (step == null || tick < step.start() || tick >= step.end()) {
      return "";
    }
    return switch (step.kind()) {
      case MIGRATE -> step.to() == node ? " (arriving)" : " (leaving)";
      case BOOT_VM, RESUME -> " (" + state.vmState(vm) + ")";
      default -> " (stopping)";
    };
  }

  private String vmId(int vm) {
    return schedule.vms().get(vm).id();
  }

  private String nodeId(long node) {
    return schedule.nodes().get((int) node).id();
  }

  /** Joins items as English does, and counts those past the first few. */
  static String list(List<String> items) {
    List<String> shown = new ArrayList<>(items.subList(0, Math.min(items.size(), MOST_NAMED)));
    if (items.size() > MOST_NAMED) {
      shown.add((items.size() - MOST_NAMED) + " more");
    }
    String last = shown.remove(shown.size() - 1);
    return shown.isEmpty() ? last : String.join(", ", shown) + " and " + last;
  }
}
