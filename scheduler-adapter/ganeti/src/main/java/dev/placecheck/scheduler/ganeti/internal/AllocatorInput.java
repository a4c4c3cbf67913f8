package dev.placecheck.scheduler.ganeti.internal;

import static dev.placecheck.scheduler.ganeti.internal.JsonTrees.object;
import static dev.placecheck.scheduler.ganeti.internal.JsonTrees.overlaid;
import static java.util.Objects.requireNonNull;

import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.scheduler.PlainNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A case whose attributes are mapped, as the input of Ganeti's allocator. hbal reads that too. */
final class AllocatorInput {
  /** More than any sum of a case's quantities. */
  private static final long AMPLE = 1L << 40;

  private static final String OWN_TAG = "placecheck";

  final PlainNames nodes;
  final PlainNames vms;
  private final Case problem;
  private final long headroom;
  private final List<Vm> running;

  AllocatorInput(Case problem, long headroom) {
    this.problem = problem;
    this.headroom = headroom;
    nodes = new PlainNames(problem.nodes().stream().map(Node::id).toList(), "N");
    vms = new PlainNames(problem.vms().stream().map(Vm::id).toList(), "VM");
    running = problem.vms().stream().filter(vm -> vm.host() != null).toList();
  }

  /** Asks for the node of a new VM: that one, or any. */
  String allocation(Vm vm, @Nullable String pinned) {
    Optional<String> secondary = secondaryOf(vm);
    Map<String, Object> request =
        overlaid(
            object(
                "type",
                "allocate",
                "name",
                vms.of(vm.id()),
                "required_nodes",
                secondary.isPresent() ? 2 : 1),
            instance(vm));
    List<String> allowed = new ArrayList<>(problem.nodes().stream().map(Node::id).toList());
    for (Constraint constraint : problem.constraints()) {
      if (constraint.name().matches("ban|fence") && constraint.id(0).equals(vm.id())) {
        allowed.removeIf(
            node -> constraint.ids(1).contains(node) == constraint.name().equals("ban"));
      }
    }
    if (allowed.size() < problem.nodes().size()) {
      request.put(
          "restrict-to-nodes",
          Stream.concat(allowed.stream(), secondary.stream()).distinct().map(nodes::of).toList());
    }
    Map<String, Object> placeholder = object();
    // Of two nodes, hail would choose the primary. An empty instance keeps the VM off the other.
    secondary.ifPresent(
        node -> {
          Map<String, Object> tagged = object("tags", List.of(OWN_TAG + ":pin"));
          request.putAll(overlaid(request, tagged));
          placeholder.put(
              "pin.secondary",
              overlaid(
                  emptyInstance(), overlaid(tagged, object("nodes", List.of(nodes.of(node))))));
        });
    return text(request, placeholder, vm, pinned);
  }

  /** Asks where a running VM can go, when only one node is left to it. */
  String move(Vm vm, String pinned, boolean evacuates) {
    String name = vms.of(vm.id());
    boolean isFlagged =
        problem.nodes().stream()
            .anyMatch(node -> node.id().equals(vm.host()) && node.attributes().containsKey("flag"));
    // To relocate a mirrored VM would be to change its secondary.
    return text(
        evacuates || isFlagged || secondaryOf(vm).isPresent()
            ? evacuation(List.of(name))
            : object(
                "type",
                "relocate",
                "name",
                name,
                "required_nodes",
                1,
                "disk_space_total",
                0,
                "relocate_from",
                List.of(nodes.of(requireNonNull(vm.host())))),
        Map.of(),
        vm,
        pinned);
  }

  /** Describes the cluster, and asks for nothing. */
  String cluster() {
    return text(evacuation(List.of()), Map.of(), null, null);
  }

  Optional<String> secondaryOf(Vm vm) {
    Object mirror = vm.attributes().get("secondary");
    return problem.nodes().stream()
        .filter(
            node ->
                mirror != null
                    && mirror.equals(node.attributes().get("mirror"))
                    && !node.id().equals(vm.host()))
        .map(Node::id)
        .findFirst();
  }

  private static Map<String, Object> evacuation(List<String> instances) {
    return object("type", "node-evacuate", "evac_mode", "primary-only", "instances", instances);
  }

  /** hail restricts only allocations to given nodes, so a pin drains the others. */
  private String text(
      Map<String, Object> request,
      Map<String, Object> placeholder,
      @Nullable Vm subject,
      @Nullable String pinned) {
    Map<String, Object> nodeList = object();
    for (Node node : problem.nodes()) {
      boolean isOther =
          pinned != null
              && subject != null
              && !node.id().equals(pinned)
              && !node.id().equals(subject.host())
              && !secondaryOf(subject).equals(Optional.of(node.id()));
      nodeList.put(nodes.of(node.id()), node(node, isOther));
    }
    Map<String, Object> instances = new LinkedHashMap<>(placeholder);
    running.forEach(
        vm ->
            instances.put(
                vms.of(vm.id()),
                overlaid(
                    instance(vm), object("nodes", nodesOf(vm).stream().map(nodes::of).toList()))));
    Map<String, Object> input =
        overlaid(
            object(
                "version",
                2,
                "cluster_name",
                "cluster",
                "cluster_tags",
                List.of("htools:iextags:" + OWN_TAG),
                // With KVM, each node would silently keep 4 GiB.
                "enabled_hypervisors",
                List.of("xen-pvm"),
                "ipolicy",
                object(
                    "disk-templates",
                    List.of("sharedfile", "drbd", "plain"),
                    "minmax",
                    List.of(object("min", sizes(0), "max", sizes(AMPLE))),
                    "std",
                    sizes(1),
                    "vcpu-ratio",
                    1.0,
                    "spindle-ratio",
                    1.0)),
            problem.attributes());
    input.putAll(
        object(
            "nodegroups",
            object(
                "default",
                object(
                    "name",
                    "default",
                    "alloc_policy",
                    "preferred",
                    "networks",
                    List.of(),
                    "tags",
                    List.of(),
                    "ipolicy",
                    requireNonNull(input.get("ipolicy")))),
            "nodes",
            nodeList,
            "instances",
            instances,
            "request",
            request));
    return JsonTrees.text(input);
  }

  private Map<String, Object> node(Node node, boolean isRuledOut) {
    Map<String, Object> own = new LinkedHashMap<>(node.attributes());
    Object flag = own.remove("flag");
    own.remove("mirror");
    long memory =
        node.capacity().getOrDefault("mem", 2 * total(problem.vms(), "memory")) + headroom;
    long disk =
        (own.remove("total_disk") instanceof Long given
                ? given
                : total(problem.vms(), "disk_space_total"))
            + headroom;
    // The node's own CPU keeps a capacity of 0 from dividing by it.
    boolean hasCpus = own.containsKey("total_cpus");
    return overlaid(
        object(
            "group",
            "default",
            "tags",
            List.of(),
            "vm_capable",
            true,
            "offline",
            node.state() == NodeState.OFFLINE || "offline".equals(flag),
            "drained",
            isRuledOut || "drained".equals(flag),
            "total_memory",
            memory,
            "reserved_memory",
            0,
            "free_memory",
            memory
                - total(
                    running.stream().filter(vm -> node.id().equals(vm.host())).toList(), "memory"),
            "total_disk",
            disk,
            "free_disk",
            disk
                - total(
                    running.stream().filter(vm -> nodesOf(vm).contains(node.id())).toList(),
                    "disk_space_total"),
            "total_cpus",
            node.capacity().getOrDefault("cpu", total(problem.vms(), "vcpus")) + 1,
            "reserved_cpus",
            hasCpus ? 0 : 1,
            "total_spindles",
            0,
            "free_spindles",
            0,
            "ndparams",
            object("spindle_count", 1, "exclusive_storage", false, "cpu_speed", 1)),
        own);
  }

  private Map<String, Object> instance(Vm vm) {
    Map<String, Object> own = new LinkedHashMap<>(vm.attributes());
    own.remove("secondary");
    List<String> tags =
        IntStream.range(0, problem.constraints().size())
            .filter(
                i ->
                    problem.constraints().get(i).name().equals("spread")
                        && problem.constraints().get(i).ids(0).contains(vm.id()))
            .mapToObj(i -> OWN_TAG + ":spread" + (i + 1))
            .toList();
    Object disk = own.get("disk_space_total");
    return overlaid(
        overlaid(
            emptyInstance(),
            object(
                "memory",
                vm.demand().getOrDefault("mem", 0L),
                "vcpus",
                vm.demand().getOrDefault("cpu", 0L),
                "tags",
                tags,
                "disk_template",
                secondaryOf(vm).isPresent() ? "drbd" : disk != null ? "plain" : "sharedfile",
                "disks",
                disk == null ? List.of() : List.of(object("mode", "rw", "size", disk)))),
        own);
  }

  private static Map<String, Object> emptyInstance() {
    return object(
        "admin_state",
        "up",
        "memory",
        0L,
        "vcpus",
        0L,
        "disk_template",
        "sharedfile",
        "disk_space_total",
        0L,
        "disks",
        List.of(),
        "spindle_use",
        0,
        "nics",
        List.of(),
        "tags",
        List.of());
  }

  private List<String> nodesOf(Vm vm) {
    return Stream.concat(Stream.ofNullable(vm.host()), secondaryOf(vm).stream()).toList();
  }

  private static long total(List<Vm> some, String key) {
    String resource = Map.of("memory", "mem", "vcpus", "cpu").getOrDefault(key, key);
    return some.stream()
        .mapToLong(
            vm ->
                vm.attributes().get(key) instanceof Long mapped
                    ? mapped
                    : vm.demand().getOrDefault(resource, 0L))
        .sum();
  }

  private static Map<String, Object> sizes(long each) {
    return object(
        "memory-size",
        each,
        "cpu-count",
        each,
        "disk-size",
        each,
        "disk-count",
        each,
        "nic-count",
        each,
        "spindle-use",
        each);
  }
}
