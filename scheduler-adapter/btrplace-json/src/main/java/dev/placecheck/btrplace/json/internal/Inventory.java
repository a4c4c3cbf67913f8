package dev.placecheck.btrplace.json.internal;

import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A BtrPlace model: its mapping, resources, names and durations. */
final class Inventory {
  /** A VM's state, and its node if it has one. */
  record Placement(VmState state, @Nullable Integer host) {}

  /** Where everything is, by BtrPlace's numbers. */
  record Mapping(SortedMap<Integer, NodeState> nodes, SortedMap<Integer, Placement> vms) {}

  private record Resource(
      int capacity, int demand, Map<Integer, Field> nodes, Map<Integer, Field> vms) {}

  private static final Set<String> DURATIONS =
      Set.of("boot", "shutdown", "migrate", "suspend", "resume", "kill", "forge");

  private final Mapping mapping;
  private final Map<String, Resource> resources = new TreeMap<>();
  private final Map<Integer, String> vmNames = new HashMap<>();
  private final Map<Integer, String> nodeNames = new HashMap<>();
  private final Map<Integer, Field> vmAttributes;
  private final Map<Integer, Field> nodeAttributes;

  Inventory(Field model, Omissions omissions) {
    mapping = mappingOf(model);
    model.itemsOf("views").forEach(view -> readView(view, omissions));
    vmAttributes = model.has("attributes") ? model.get("attributes").byElement("vms") : Map.of();
    nodeAttributes =
        model.has("attributes") ? model.get("attributes").byElement("nodes") : Map.of();
    Stream.concat(vmAttributes.values().stream(), nodeAttributes.values().stream())
        .flatMap(attributes -> attributes.members().keySet().stream())
        .filter(key -> !DURATIONS.contains(key))
        .forEach(key -> omissions.add("attributes that are not modelled", key));
  }

  static Mapping mappingOf(Field model) {
    Field source = model.get("mapping");
    Mapping mapping = new Mapping(new TreeMap<>(), new TreeMap<>());
    source.itemsOf("readyVMs").forEach(vm -> place(mapping, vm, VmState.READY, null));
    source
        .byElement("onlineNodes")
        .forEach(
            (node, guests) -> {
              mapping.nodes().put(node, NodeState.ONLINE);
              guests
                  .get("runningVMs")
                  .items()
                  .forEach(vm -> place(mapping, vm, VmState.RUNNING, node));
              guests
                  .get("sleepingVMs")
                  .items()
                  .forEach(vm -> place(mapping, vm, VmState.SLEEPING, node));
            });
    for (Field node : source.itemsOf("offlineNodes")) {
      if (mapping.nodes().put(node.integer(), NodeState.OFFLINE) != null) {
        throw node.error("node " + node.integer() + " is in the mapping twice\nKeep one of them.");
      }
    }
    return mapping;
  }

  private static void place(Mapping mapping, Field vm, VmState state, @Nullable Integer host) {
    if (mapping.vms().put(vm.integer(), new Placement(state, host)) != null) {
      throw vm.error("VM " + vm.integer() + " is in the mapping twice\nKeep one of them.");
    }
  }

  private void readView(Field view, Omissions omissions) {
    switch (view.kind()) {
      case "shareableresource" ->
          resources.put(
              view.get("rcId").text(),
              new Resource(
                  view.get("defCapacity").integer(),
                  view.get("defConsumption").integer(),
                  view.byElement("nodes"),
                  view.byElement("vms")));
      case "ns" -> {
        Map<Integer, String> names =
            view.get("type").text().equalsIgnoreCase("vm") ? vmNames : nodeNames;
        view.get("map").members().forEach((name, element) -> names.put(element.integer(), name));
      }
      default ->
          omissions.add(
              "views that are not modelled",
              view.kind().equals("net") ? "net (the network)" : view.get("id").text());
    }
  }

  /**
   * Returns a VM's id. One that the mapping lacks is, for BtrPlace, one that is still to be forged.
   */
  String vm(Field number) {
    mapping.vms().putIfAbsent(number.integer(), new Placement(VmState.INIT, null));
    return vmId(number.integer());
  }

  String node(Field number) {
    if (!mapping.nodes().containsKey(number.integer())) {
      throw number.error(
          "the mapping has no node "
              + number.integer()
              + "\nUse a number from \"onlineNodes\" or \"offlineNodes\".");
    }
    return nodeId(number.integer());
  }

  String vmId(int number) {
    return vmNames.getOrDefault(number, "vm#" + number);
  }

  String nodeId(int number) {
    return nodeNames.getOrDefault(number, "node#" + number);
  }

  Mapping mapping() {
    return mapping;
  }

  boolean hasResource(String name) {
    return resources.containsKey(name);
  }

  long vmDuration(int vm, String action) {
    return duration(vmAttributes.get(vm), action);
  }

  long nodeDuration(int node, String action) {
    return duration(nodeAttributes.get(node), action);
  }

  private static long duration(@Nullable Field attributes, String action) {
    return attributes != null && attributes.has(action) ? attributes.get(action).integer() : 1;
  }

  List<Node> nodes() {
    return mapping.nodes().entrySet().stream()
        .map(
            node ->
                new Node(
                    nodeId(node.getKey()),
                    node.getValue(),
                    amounts(
                        resource ->
                            amount(resource.nodes().get(node.getKey()), resource.capacity()))))
        .toList();
  }

  List<Vm> vms() {
    return mapping.vms().entrySet().stream()
        .map(vm -> describe(vm.getKey(), vm.getValue()))
        .toList();
  }

  /** Returns a VM's initial demand, or 0. */
  long demand(int vm, String name) {
    Resource resource = resources.get(name);
    return resource == null ? 0 : amount(resource.vms().get(vm), resource.demand());
  }

  private Vm describe(int vm, Placement placement) {
    Integer host = placement.host();
    return new Vm(
        vmId(vm),
        placement.state(),
        host == null ? null : nodeId(host),
        amounts(resource -> amount(resource.vms().get(vm), resource.demand())));
  }

  private Map<String, Long> amounts(Function<Resource, Long> amount) {
    Map<String, Long> amounts = new HashMap<>();
    resources.forEach((name, resource) -> amounts.put(name, amount.apply(resource)));
    return amounts;
  }

  private static long amount(@Nullable Field stated, int otherwise) {
    return stated == null ? otherwise : stated.integer();
  }
}
