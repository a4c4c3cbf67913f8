package dev.placecheck.btrplace.json.internal;

import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.int32;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.kindOf;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.sorted;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.model.internal.json.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Translates the actions of a plan, and the events hooked on them. */
final class ActionReader {
  private final Inventory inventory;
  private final Omissions omissions;
  private final Map<List<String>, List<Action>> allocations = new HashMap<>();
  private final Doubts doubts;
  private final Set<Integer> halted = new HashSet<>();
  private final Map<Integer, Integer> destinations = new HashMap<>();
  private final Set<List<Object>> resized = new HashSet<>();

  ActionReader(Inventory inventory, Omissions omissions, Doubts doubts) {
    this.doubts = doubts;
    this.inventory = inventory;
    this.omissions = omissions;
  }

  List<Action> read(List<Field> all) {
    List<Replacement> replacements = Replacement.in(all);
    Set<Field> folded = new HashSet<>();
    replacements.forEach(
        each -> folded.addAll(List.of(each.forge(), each.boot(), each.shutdown())));
    List<Field> actions = all.stream().filter(a -> !folded.contains(a)).toList();
    Set<Integer> booted =
        actions.stream()
            .filter(a -> kindOf(a).equals("bootvm"))
            .map(a -> int32(a.required("vm")))
            .collect(toSet());
    actions.forEach(this::survey);
    actions.forEach(this::noteResizes);
    List<PlannedAction> plan = new ArrayList<>();
    for (Field a : actions) {
      if (kindOf(a).equals("forgevm") && booted.contains(int32(a.required("vm")))) {
        inventory
            .mapping()
            .vms()
            .put(int32(a.required("vm")), new Inventory.Placement(VmState.READY, null));
        omissions.add(
            "VMs that are forged and then booted, taken to start ready",
            inventory.vm(a.required("vm")));
        doubts.add(
            inventory.vm(a.required("vm")),
            Doubts.named("noDelay", "seq"),
            "the forging of a VM that then boots is left out");
        continue;
      }
      PlannedAction planned = action(a);
      if (planned != null) {
        plan.add(planned);
        if (planned.action().start() == 0 && !planned.following().isEmpty()) {
          doubts.add(
              planned.action().subject(),
              Doubts.named("noDelay"),
              "the allocation event that ends the VM's action would count as a late action");
        }
      }
    }
    replacements.forEach(each -> plan.add(reinstantiation(each)));
    return PlannedAction.withDependencies(plan);
  }

  /** What the copy is given, the VM has once the original is gone. */
  private PlannedAction reinstantiation(Replacement parts) {
    inventory.relocations().noteCopy();
    doubts.add(
        inventory.vmId(int32(parts.boot().required("vm"))),
        any -> true,
        "a copy is taken for the VM that it replaces");
    String vm = inventory.vm(parts.shutdown().required("vm"));
    String to = inventory.node(destination(parts.boot()));
    long end = int32(parts.shutdown().required("end"));
    List<Action> allocations =
        events(parts.boot())
            .filter(
                event ->
                    kindOf(event).equals("allocate")
                        && inventory.hasResource(event.required("rc").text())
                        && int32(event.required("amount"))
                            != inventory.demand(
                                int32(parts.shutdown().required("vm")),
                                event.required("rc").text()))
            .map(
                event ->
                    Action.allocate(
                        vm, event.required("rc").text(), int32(event.required("amount")), end, end))
            .toList();
    Action move =
        Action.of(ActionKind.MIGRATE, vm, to, int32(parts.boot().required("start")), end)
            .withAttributes(
                Map.of(
                    "copy",
                    Map.of(
                        "forging",
                        Replacement.length(parts.forge()),
                        "booting",
                        Replacement.length(parts.boot()))));
    return new PlannedAction(move, to, source(parts.shutdown(), "on"), List.of(), allocations);
  }

  /** Notes what the reading of other actions depends on. */
  private void survey(Field a) {
    switch (kindOf(a)) {
      case "shutdownnode" -> halted.add(int32(a.required("node")));
      case "bootvm", "migratevm", "resumevm" ->
          destinations.put(int32(a.required("vm")), int32(destination(a)));
      default -> {}
    }
    events(a).filter(event -> kindOf(event).equals("substitutedvm")).forEach(this::substitute);
  }

  /** BtrPlace calls the node of a boot "to" up to 1.10, and "on" since 1.11. */
  private static Field destination(Field a) {
    if (!kindOf(a).equals("bootvm") || (a.has("to") && !a.has("on"))) {
      return a.required("to");
    }
    if (a.has("to") && int32(a.required("to")) != int32(a.required("on"))) {
      throw a.error("\"on\" and \"to\" name different nodes\nKeep one of them.");
    }
    return a.required("on");
  }

  private void substitute(Field event) {
    String reason = "the plan replaces a VM by a copy";
    doubts.add(inventory.vm(event.required("vm")), any -> true, reason);
    host(event)
        .forEach(node -> doubts.add(inventory.nodeId(node), Doubts.named("quarantine"), reason));
    inventory.copy(int32(event.required("newVm")), int32(event.required("vm")));
  }

  /** Returns the node that the VM of an action or event starts on, if any. */
  private Stream<Integer> host(Field a) {
    return Stream.ofNullable(inventory.mapping().vms().get(int32(a.required("vm"))))
        .flatMap(vm -> Stream.ofNullable(vm.host()));
  }

  private void noteResizes(Field a) {
    if (kindOf(a).equals("allocate")
        && int32(a.required("amount"))
            != inventory.demand(int32(a.required("vm")), a.required("rc").text())) {
      resized.add(demand(a));
    }
    events(a).forEach(this::noteResizes);
  }

  private static List<Object> demand(Field allocation) {
    return List.of(int32(allocation.required("vm")), allocation.required("rc").text());
  }

  private static Map<String, Field> hooks(Field a) {
    return a.has("hooks") ? sorted(a.required("hooks")) : Map.of();
  }

  static Stream<Field> events(Field a) {
    return hooks(a).values().stream().flatMap(events -> events.items().stream());
  }

  private @Nullable PlannedAction action(Field a) {
    return switch (kindOf(a)) {
      case "bootnode" -> hooked(a, ActionKind.BOOT_NODE, null, inventory.node(a.required("node")));
      case "shutdownnode" ->
          hooked(a, ActionKind.SHUTDOWN_NODE, inventory.node(a.required("node")), null);
      case "forgevm" -> hooked(a, ActionKind.FORGE, null, null);
      case "bootvm" -> hooked(a, ActionKind.BOOT_VM, inventory.node(destination(a)), null);
      case "shutdownvm" -> hooked(a, ActionKind.SHUTDOWN_VM, null, source(a, "on"));
      case "killvm" -> hooked(a, ActionKind.KILL, null, a.has("on") ? source(a, "on") : null);
      case "resumevm" -> {
        // Leaving its image behind frees nothing, as BtrPlace sees it.
        String unused = source(a, "from");
        yield hooked(a, ActionKind.RESUME, inventory.node(a.required("to")), null);
      }
      case "migratevm" -> {
        String vm = inventory.vm(a.required("vm"));
        String to = inventory.node(a.required("to"));
        Action move =
            Action.of(
                ActionKind.MIGRATE, vm, to, int32(a.required("start")), int32(a.required("end")));
        yield hooked(
            a,
            move.withAttributes(inventory.relocations().ofMigration(a, vm)),
            to,
            source(a, "from"));
      }
      case "suspendvm" -> hooked(a, suspension(a), null, source(a, "from"));
      case "allocate" -> allocate(a);
      default ->
          throw a.error(
              "unknown action '"
                  + a.required("id").text()
                  + "'\nA plan cannot be judged without one of its actions; remove it if it moves nothing.");
    };
  }

  /** In a case, an image stays where its VM ran. That matters only if either node is ever off. */
  private ActionKind suspension(Field a) {
    if (inventory.node(a.required("from")).equals(inventory.node(a.required("to")))) {
      return ActionKind.SUSPEND;
    }
    if (Stream.of(int32(a.required("from")), int32(a.required("to")))
        .noneMatch(
            node ->
                halted.contains(node)
                    || inventory.mapping().nodes().get(node) == NodeState.OFFLINE)) {
      omissions.add("suspensions to another node, taken to stay in place", a.place());
      return ActionKind.SUSPEND;
    }
    String vm = inventory.vm(a.required("vm"));
    String reason = "a suspension to another node is taken for a shutdown";
    omissions.notChecked("noVMsOnOfflineNodes for the image of " + vm, reason);
    doubts.add(vm, Doubts.named("sleeping", "ready"), reason);
    return ActionKind.SHUTDOWN_VM;
  }

  private @Nullable PlannedAction allocate(Field a) {
    Action allocation = allocation(a, int32(a.required("start")), int32(a.required("end")));
    if (allocation == null) {
      return null;
    }
    String host = inventory.node(a.required("on"));
    boolean raises =
        allocation.amount() > inventory.demand(int32(a.required("vm")), a.required("rc").text());
    return hooked(a, allocation, raises ? host : null, raises ? null : host);
  }

  /** Returns the node that an action says its VM is on, which the case takes from the mapping. */
  private String source(Field a, String key) {
    String vm = inventory.vm(a.required("vm"));
    String stated = inventory.node(a.required(key));
    Integer host = requireNonNull(inventory.mapping().vms().get(int32(a.required("vm")))).host();
    if (host != null && host != int32(a.required(key))) {
      throw a.required(key)
          .error(
              vm
                  + " starts on "
                  + inventory.nodeId(host)
                  + ", not on "
                  + stated
                  + "\nA VM has one action, which starts from where \"origin\" puts it.");
    }
    return stated;
  }

  private PlannedAction hooked(
      Field a, ActionKind kind, @Nullable String needs, @Nullable String frees) {
    String subject =
        kind.onNode() ? inventory.node(a.required("node")) : inventory.vm(a.required("vm"));
    Action action =
        new Action(
            kind,
            subject,
            kind.hasDestination() ? needs : null,
            null,
            0,
            int32(a.required("start")),
            int32(a.required("end")),
            null);
    return hooked(a, action, needs, frees);
  }

  private PlannedAction hooked(
      Field a, Action action, @Nullable String needs, @Nullable String frees) {
    List<Action> before = new ArrayList<>();
    List<Action> following = new ArrayList<>();
    hooks(a)
        .forEach(
            (hook, events) -> {
              boolean pre = hook.equalsIgnoreCase("pre");
              if (!pre && !hook.equalsIgnoreCase("post")) {
                throw events.error("unknown hook\nUse \"pre\" or \"post\".");
              }
              for (Field event : events.items()) {
                Action allocation = event(event, pre ? action.start() : action.end());
                if (allocation != null) {
                  (pre ? before : following).add(allocation);
                }
              }
            });
    return new PlannedAction(action, needs, frees, before, following);
  }

  private @Nullable Action event(Field event, long tick) {
    if (kindOf(event).equals("allocate")) {
      // BtrPlace also restates demands that never change. As actions, these would only break
      // noDelay.
      boolean restates =
          inventory.hasResource(event.required("rc").text()) && !resized.contains(demand(event));
      return restates ? null : allocation(event, tick, tick);
    }

    omissions.add(
        "events '" + event.required("id").text() + "' that are not modelled", event.place());
    return null;
  }

  private @Nullable Action allocation(Field a, long start, long end) {
    String resource = a.required("rc").text();
    Action allocation =
        Action.allocate(
            inventory.vm(a.required("vm")), resource, int32(a.required("amount")), start, end);
    List<Action> others =
        allocations.computeIfAbsent(
            List.of(allocation.subject(), resource), unused -> new ArrayList<>());
    if (!inventory.hasResource(resource)) {
      omissions.add(
          "allocations of a resource that has no view, left out", Namer.describe(allocation));
      return null;
    }
    if (others.stream().anyMatch(other -> clash(other, allocation))) {
      omissions.add(
          "allocations that overlap another of the same resource, left out",
          Namer.describe(allocation));
      doubtDemand(a, resource);
      return null;
    }
    others.add(allocation);
    return allocation;
  }

  /** Gives up on all that reads one demand of one VM. */
  private void doubtDemand(Field allocation, String resource) {
    String reason = "an allocation that overlaps another is left out";
    doubts.add(inventory.vm(allocation.required("vm")), c -> c.args().contains(resource), reason);
    Stream.concat(
            host(allocation), Stream.ofNullable(destinations.get(int32(allocation.required("vm")))))
        .forEach(
            node -> {
              if (inventory.lift(node, resource)) {
                omissions.notChecked(
                    "capacity of " + resource + " on " + inventory.nodeId(node), reason);
                doubts.add(inventory.nodeId(node), c -> c.args().contains(resource), reason);
              }
            });
  }

  private static boolean clash(Action one, Action other) {
    return (one.start() < other.end() && other.start() < one.end())
        || (one.start() == other.end()
            && one.end() == other.start()
            && one.amount() != other.amount());
  }
}
