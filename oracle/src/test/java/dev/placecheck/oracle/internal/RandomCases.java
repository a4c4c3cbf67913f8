package dev.placecheck.oracle.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Draws well-formed cases, with no regard for the core rules. */
final class RandomCases {
  private static final List<String> RESOURCES = List.of("cpu", "mem");
  private static final Map<VmState, List<ActionKind>> ACTIONS =
      Map.of(
          VmState.INIT, List.of(ActionKind.FORGE, ActionKind.BOOT_VM),
          VmState.READY,
              List.of(ActionKind.BOOT_VM, ActionKind.BOOT_VM, ActionKind.KILL, ActionKind.SUSPEND),
          VmState.RUNNING,
              List.of(
                  ActionKind.MIGRATE,
                  ActionKind.MIGRATE,
                  ActionKind.SHUTDOWN_VM,
                  ActionKind.SUSPEND,
                  ActionKind.KILL),
          VmState.SLEEPING,
              List.of(
                  ActionKind.RESUME, ActionKind.RESUME, ActionKind.KILL, ActionKind.SHUTDOWN_VM),
          VmState.TERMINATED, List.of(ActionKind.BOOT_VM));

  private final Random random;
  private final List<String> vmIds;
  private final List<String> nodeIds;

  /** VMs and nodes get the same ids, which the format allows. */
  RandomCases(Random random, int vms, int nodes) {
    this.random = random;
    this.vmIds = IntStream.range(0, vms).mapToObj(i -> "#" + i).toList();
    this.nodeIds = IntStream.range(0, nodes).mapToObj(i -> "#" + i).toList();
  }

  /** Returns a case that uses the spec, whose parameters are {@link RandomSpecs#PARAMETERS}. */
  Case next(String spec) {
    List<Node> nodes = nodeIds.stream().map(this::node).toList();
    List<Vm> vms = vmIds.stream().map(this::vm).toList();
    List<Action> plan = new ArrayList<>();
    double busy = Math.sqrt(random.nextDouble());
    for (Node node : nodes) {
      if (random.nextDouble() < busy / 2) {
        boolean online = node.state() == NodeState.ONLINE;
        plan.add(timed(online ? ActionKind.SHUTDOWN_NODE : ActionKind.BOOT_NODE, node.id(), null));
      }
    }
    for (Vm vm : vms) {
      if (random.nextDouble() < busy) {
        act(vm, plan);
      }
      if (random.nextDouble() < busy / 2) {
        allocate(vm, plan);
      }
    }
    Collections.shuffle(plan, random);
    return new Case(
        nodes,
        vms,
        plan,
        random.nextInt(4) == 0 ? List.of(use(spec), use(spec)) : List.of(use(spec)));
  }

  private Node node(String id) {
    return new Node(
        id, random.nextInt(4) == 0 ? NodeState.OFFLINE : NodeState.ONLINE, quantities());
  }

  private Vm vm(String id) {
    VmState state =
        random.nextBoolean() ? VmState.RUNNING : pick(ACTIONS.keySet().stream().sorted().toList());
    boolean hosted = state == VmState.RUNNING || state == VmState.SLEEPING;
    return new Vm(id, state, hosted ? busyNode() : null, quantities());
  }

  /** Favours the last nodes, so that VMs meet in a large cluster too, and at high indices. */
  private String busyNode() {
    return pick(
        random.nextBoolean()
            ? nodeIds
            : nodeIds.subList(Math.max(0, nodeIds.size() - 3), nodeIds.size()));
  }

  private Map<String, Long> quantities() {
    Map<String, Long> quantities = new HashMap<>();
    for (String resource : RESOURCES) {
      if (random.nextInt(5) > 0) {
        quantities.put(resource, (long) random.nextInt(6));
      }
    }
    return quantities;
  }

  private void act(Vm vm, List<Action> plan) {
    ActionKind kind = pick(ACTIONS.get(vm.state()));
    String to = kind.hasDestination() ? busyNode() : null;
    if (kind != ActionKind.MIGRATE || !to.equals(vm.host())) {
      plan.add(timed(kind, vm.id(), to));
    }
  }

  private Action timed(ActionKind kind, String subject, String to) {
    long start = random.nextInt(6);
    return new Action(kind, subject, to, null, 0, start, start + 1 + random.nextInt(3), null);
  }

  private void allocate(Vm vm, List<Action> plan) {
    String resource = random.nextInt(8) == 0 ? "disk" : pick(RESOURCES);
    long start = random.nextInt(3);
    boolean instant = false;
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      instant = !instant && random.nextBoolean();
      long end = instant ? start : start + 1 + random.nextInt(2);
      plan.add(Action.allocate(vm.id(), resource, random.nextInt(6), start, end));
      start = end + random.nextInt(2);
    }
  }

  private Constraint use(String spec) {
    return new Constraint(
        spec,
        random.nextInt(4) == 0 ? Restriction.DISCRETE : Restriction.CONTINUOUS,
        List.of(
            pick(vmIds),
            busyNode(),
            random.nextInt(8) == 0 ? "net" : pick(RESOURCES),
            (long) random.nextInt(5),
            some(vmIds),
            some(nodeIds),
            groups(vmIds),
            groups(nodeIds),
            some(vmIds)));
  }

  private List<String> some(List<String> ids) {
    List<String> shuffled = new ArrayList<>(ids);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, random.nextInt(ids.size() + 1));
  }

  private List<List<String>> groups(List<String> ids) {
    List<List<String>> groups = new ArrayList<>();
    for (int left = random.nextInt(4); left > 0; left--) {
      groups.add(new ArrayList<>());
    }
    if (!groups.isEmpty()) {
      some(ids).forEach(id -> pick(groups).add(id));
    }
    return groups;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
