package dev.placecheck.btrplace;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.LifeCycle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Draws a plan that obeys the core rules: VMs move first, then nodes are fitted around them. */
final class ValidPlans {
  private static final int TICKS = 16;
  private static final List<String> RESOURCES = List.of("cpu", "mem");

  private final Random random;
  private final int nodeCount;
  private final List<Action> plan = new ArrayList<>();
  private final long[][][] load;
  private final boolean[][] hosts;

  private ValidPlans(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    nodeCount = 1 + random.nextInt(4);
    load = new long[nodeCount][RESOURCES.size()][TICKS];
    hosts = new boolean[nodeCount][TICKS];
  }

  static Case draw(long seed) {
    ValidPlans drawn = new ValidPlans(seed);
    List<Vm> vms = IntStream.range(0, drawn.random.nextInt(7)).mapToObj(drawn::vm).toList();
    List<Node> nodes = IntStream.range(0, drawn.nodeCount).mapToObj(drawn::node).toList();
    return new Case(nodes, vms, drawn.plan, List.of());
  }

  /** Index 0 of the arrays is the initial state, and index t + 1 the state after tick t. */
  private Vm vm(int index) {
    String id = "VM" + index;
    VmState state =
        pick(List.of(VmState.READY, VmState.RUNNING, VmState.RUNNING, VmState.SLEEPING));
    Map<String, Long> demand = Map.of("cpu", random.nextLong(4), "mem", random.nextLong(2));
    int from = random.nextInt(nodeCount);
    int to = random.nextInt(nodeCount);
    ActionKind kind =
        pick(Arrays.stream(ActionKind.values()).filter(k -> LifeCycle.allows(state, k)).toList());
    int start = kind == ActionKind.KILL ? 0 : random.nextInt(6);
    int end = start + 1 + random.nextInt(3);
    boolean idle = kind == ActionKind.ALLOCATE || (kind == ActionKind.MIGRATE && from == to);
    if (state != VmState.READY) {
      occupy(from, 0, idle ? TICKS : end + 1, state == VmState.RUNNING ? demand : Map.of());
    }
    if (!idle && kind.hasDestination()) {
      occupy(to, start + 1, TICKS, demand);
      plan.add(Action.of(kind, id, "N" + to, start, end));
    } else if (!idle) {
      occupy(from, 0, kind == ActionKind.SUSPEND ? TICKS : 0, Map.of());
      plan.add(Action.of(kind, id, start, end));
    }
    return new Vm(id, state, state == VmState.READY ? null : "N" + from, demand);
  }

  private void occupy(int node, int first, int past, Map<String, Long> demand) {
    for (int at = first; at < past; at++) {
      hosts[node][at] = true;
      for (int r = 0; r < RESOURCES.size(); r++) {
        load[node][r][at] += demand.getOrDefault(RESOURCES.get(r), 0L);
      }
    }
  }

  private Node node(int index) {
    String id = "N" + index;
    int[] busy = IntStream.range(0, TICKS).filter(at -> hosts[index][at]).toArray();
    int firstUse = busy.length == 0 ? 5 : busy[0] - 1;
    int freeFrom = busy.length == 0 ? 0 : busy[busy.length - 1];
    NodeState state = NodeState.ONLINE;
    if (firstUse > 0 && random.nextBoolean()) {
      state = NodeState.OFFLINE;
      if (busy.length > 0 || random.nextBoolean()) {
        int end = 1 + random.nextInt(firstUse);
        plan.add(Action.of(ActionKind.BOOT_NODE, id, random.nextInt(end), end));
      }
    } else if (freeFrom < TICKS - 1 && random.nextBoolean()) {
      int start = freeFrom + random.nextInt(2);
      plan.add(Action.of(ActionKind.SHUTDOWN_NODE, id, start, start + 1 + random.nextInt(3)));
    }
    return new Node(id, state, capacity(index));
  }

  private Map<String, Long> capacity(int node) {
    Map<String, Long> capacity = new HashMap<>();
    for (int r = 0; r < RESOURCES.size(); r++) {
      if (random.nextInt(4) > 0) {
        long peak = Arrays.stream(load[node][r]).max().orElseThrow();
        capacity.put(RESOURCES.get(r), peak + pick(List.of(0, 0, 1, 5)));
      }
    }
    return capacity;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
