package dev.placecheck.btrplace.json.internal;

import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.byElement;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.int32;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.itemsOf;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.kindOf;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.sorted;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.tree;

import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.json.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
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
  private final Relocations relocations;
  private final Map<String, Resource> resources = new TreeMap<>();
  private final Map<Integer, String> vmNames = new HashMap<>();
  private final Map<Integer, String> nodeNames = new HashMap<>();
  private final Map<Integer, Field> vmAttributes;
  private final Map<Integer, Field> nodeAttributes;
  private final Map<Integer, Integer> originals = new HashMap<>();
  private final Map<Integer, Set<String>> unlimited = new HashMap<>();

  Inventory(Field model, Omissions omissions) {
    mapping = mappingOf(model);
    itemsOf(model, "views").forEach(view -> readView(view, omissions));
    vmAttributes =
        model.has("attributes") ? byElement(model.required("attributes"), "vms") : Map.of();
    nodeAttributes =
        model.has("attributes") ? byElement(model.required("attributes"), "nodes") : Map.of();
    relocations =
        new Relocations(
            itemsOf(model, "views").stream()
                .filter(view -> kindOf(view).equals("net"))
                .findFirst()
                .orElse(null),
            vmAttributes,
            mapping.nodes().keySet(),
            omissions);
    Stream.concat(vmAttributes.values().stream(), nodeAttributes.values().stream())
        .flatMap(attributes -> sorted(attributes).keySet().stream())
        .filter(key -> !DURATIONS.contains(key) && !relocations.models(key))
        .forEach(key -> omissions.add("attributes that are not modelled", key));
  }

  static Mapping mappingOf(Field model) {
    Field source = model.required("mapping");
    Mapping mapping = new Mapping(new TreeMap<>(), new TreeMap<>());
    itemsOf(source, "readyVMs").forEach(vm -> place(mapping, vm, VmState.READY, null));
    byElement(source, "onlineNodes")
        .forEach(
            (node, guests) -> {
              mapping.nodes().put(node, NodeState.ONLINE);
              guests
                  .required("runningVMs")
                  .items()
                  .forEach(vm -> place(mapping, vm, VmState.RUNNING, node));
              guests
                  .required("sleepingVMs")
                  .items()
                  .forEach(vm -> place(mapping, vm, VmState.SLEEPING, node));
            });
    for (Field node : itemsOf(source, "offlineNodes")) {
      if (mapping.nodes().put(int32(node), NodeState.OFFLINE) != null) {
        throw node.error("node " + int32(node) + " is in the mapping twice\nKeep one of them.");
      }
    }
    return mapping;
  }

  private static void place(Mapping mapping, Field vm, VmState state, @Nullable Integer host) {
    if (mapping.vms().put(int32(vm), new Placement(state, host)) != null) {
      throw vm.error("VM " + int32(vm) + " is in the mapping twice\nKeep one of them.");
    }
  }

  private void readView(Field view, Omissions omissions) {
    switch (kindOf(view)) {
      case "shareableresource" -> {
        Resource resource =
            new Resource(
                int32(view.required("defCapacity")),
                int32(view.required("defConsumption")),
                byElement(view, "nodes"),
                byElement(view, "vms"));
        if (resources.put(view.required("rcId").text(), resource) != null) {
          throw view.required("rcId")
              .error("an earlier view has this resource too\nKeep one of them.");
        }
      }
      case "ns" -> {
        Map<Integer, String> names =
            switch (view.required("type").text().toLowerCase(Locale.ROOT)) {
              case "vm" -> vmNames;
              case "node" -> nodeNames;
              default -> throw view.required("type").error("unknown type\nUse \"vm\" or \"node\".");
            };
        sorted(view.required("map")).forEach((name, element) -> names.put(int32(element), name));
      }
      case "net" -> {}
      default -> {
        String id = view.required("id").text();
        omissions.add("views that are not modelled", id);
        if (view.has("rcId")) {
          omissions.notChecked(
              "capacity of " + tree(view.required("rcId")).asText(),
              "its view is '" + id + "', not 'shareableResource'");
        }
      }
    }
  }

  /**
   * Returns a VM's id. One that the mapping lacks is, for BtrPlace, one that is still to be forged.
   */
  String vm(Field number) {
    mapping.vms().putIfAbsent(int32(number), new Placement(VmState.INIT, null));
    return vmId(int32(number));
  }

  String node(Field number) {
    if (!mapping.nodes().containsKey(int32(number))) {
      throw number.error(
          "the mapping has no node "
              + int32(number)
              + "\nUse a number from \"onlineNodes\" or \"offlineNodes\".");
    }
    return nodeId(int32(number));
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

  Relocations relocations() {
    return relocations;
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
    return attributes != null && attributes.has(action) ? int32(attributes.required(action)) : 1;
  }

  /** Gives a copy the demands of the VM that it replaces. */
  void copy(int copy, int original) {
    originals.put(copy, original);
  }

  /** Takes one capacity out of the case, and returns whether it was still there. */
  boolean lift(int node, String resource) {
    return unlimited.computeIfAbsent(node, unused -> new HashSet<>()).add(resource);
  }

  List<Node> nodes() {
    return mapping.nodes().entrySet().stream()
        .map(node -> describe(node.getKey(), node.getValue()))
        .toList();
  }

  private Node describe(int node, NodeState state) {
    Map<String, Long> capacities = amounts(name -> capacity(node, name));
    capacities.keySet().removeAll(unlimited.getOrDefault(node, Set.of()));
    return new Node(nodeId(node), state, capacities, relocations.ofNode(node));
  }

  /** Returns a node's capacity, or 0. */
  long capacity(int node, String name) {
    Resource resource = resources.get(name);
    return resource == null ? 0 : amount(resource.nodes().get(node), resource.capacity());
  }

  List<Vm> vms() {
    return mapping.vms().entrySet().stream()
        .map(vm -> describe(vm.getKey(), vm.getValue()))
        .toList();
  }

  /** Returns a VM's initial demand, or 0. */
  long demand(int vm, String name) {
    Resource resource = resources.get(name);
    return resource == null
        ? 0
        : amount(resource.vms().get(originals.getOrDefault(vm, vm)), resource.demand());
  }

  private Vm describe(int vm, Placement placement) {
    Integer host = placement.host();
    return new Vm(
        vmId(vm),
        placement.state(),
        host == null ? null : nodeId(host),
        amounts(name -> demand(vm, name)),
        relocations.ofVm(vm));
  }

  private Map<String, Long> amounts(Function<String, Long> amount) {
    Map<String, Long> amounts = new HashMap<>();
    resources.keySet().forEach(name -> amounts.put(name, amount.apply(name)));
    return amounts;
  }

  private static long amount(@Nullable Field stated, int otherwise) {
    return stated == null ? otherwise : int32(stated);
  }
}
