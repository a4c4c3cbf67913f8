package dev.placecheck.model.internal;

import static dev.placecheck.model.internal.spelling.Spelling.quote;

import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.json.CaseNotation;
import dev.placecheck.model.internal.spelling.Spelling;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Decides whether a case is well formed, which the simulator takes for granted. Breaking a core
 * rule is well formed. A constraint's name and arguments are for the oracle to check.
 */
public final class CaseValidator {
  private final Map<String, Node> nodes = new LinkedHashMap<>();
  private final Map<String, Vm> vms = new LinkedHashMap<>();

  private CaseValidator() {}

  /** Returns the first reason why the case is malformed, if there is one. */
  public static Optional<CaseProblem> problem(Case value) {
    try {
      new CaseValidator().check(value);
      return Optional.empty();
    } catch (Malformed e) {
      return Optional.of(e.problem());
    }
  }

  private void check(Case value) throws Malformed {
    for (int i = 0; i < value.nodes().size(); i++) {
      checkNode(i, value.nodes().get(i));
    }
    for (int i = 0; i < value.vms().size(); i++) {
      checkVm(i, value.vms().get(i));
    }
    new PlanValidator(nodes, vms).check(value.plan());
    DependencyValidator.check(value.plan());
    EventValidator.check(value);
  }

  private void checkNode(int index, Node node) throws Malformed {
    checkId("nodes", index, node.id(), nodes.put(node.id(), node) != null);
    if (node.state() != NodeState.ONLINE && node.state() != NodeState.OFFLINE) {
      throw new Malformed(
          "nodes",
          index,
          ".state",
          "a node cannot start " + node.state(),
          "Make it online or offline.");
    }
    checkQuantities("nodes", index, ".capacity", node.capacity());
  }

  private void checkVm(int index, Vm vm) throws Malformed {
    checkId("vms", index, vm.id(), vms.put(vm.id(), vm) != null);
    if (vm.state() == VmState.BOOTING || vm.state() == VmState.RESUMING) {
      throw new Malformed(
          "vms",
          index,
          ".state",
          "a VM cannot start " + vm.state(),
          "Make it init, ready, running, sleeping or terminated.");
    }
    checkHost(index, vm);
    checkQuantities("vms", index, ".demand", vm.demand());
  }

  private void checkHost(int index, Vm vm) throws Malformed {
    String host = vm.host();
    boolean hosted = LifeCycle.isHosted(vm.state());
    if (hosted && host == null) {
      throw new Malformed(
          "vms",
          index,
          ".host",
          quote(vm.id()) + " is " + vm.state() + " but has no host",
          "Name its node in \"host\".");
    }
    if (!hosted && host != null) {
      throw new Malformed(
          "vms",
          index,
          ".host",
          quote(vm.id()) + " is " + vm.state() + " but has a host",
          "Only running and sleeping VMs have one; remove \"host\".");
    }
    if (host != null && !nodes.containsKey(host)) {
      throw new Malformed(
          "vms",
          index,
          ".host",
          "there is no node " + quote(host),
          Spelling.advice(host, nodes.keySet()));
    }
  }

  private static void checkId(String section, int index, String id, boolean taken)
      throws Malformed {
    if (id.isEmpty()) {
      throw new Malformed(section, index, ".id", "the id is empty", "Use any other text.");
    }
    if (taken) {
      throw new Malformed(
          section, index, ".id", "the id " + quote(id) + " is used twice", "Give each its own id.");
    }
  }

  private static void checkQuantities(
      String section, int index, String key, Map<String, Long> quantities) throws Malformed {
    if (quantities.containsKey("")) {
      throw new Malformed(
          section, index, key, "a resource's name is empty", "Use a name such as \"cpu\".");
    }
    // The least name, because the map's order changes from run to run.
    String negative = null;
    for (Map.Entry<String, Long> entry : quantities.entrySet()) {
      if (entry.getValue() < 0 && (negative == null || entry.getKey().compareTo(negative) < 0)) {
        negative = entry.getKey();
      }
    }
    if (negative != null) {
      throw new Malformed(
          section,
          index,
          CaseNotation.placeOf(key, negative),
          quantities.get(negative) + " is negative",
          "Use 0 or more.");
    }
  }
}
