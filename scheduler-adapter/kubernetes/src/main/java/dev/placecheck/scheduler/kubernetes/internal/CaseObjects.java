package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One case as Kubernetes objects: its nodes, a bound pod for each running VM, and a pending pod,
 * the probe, for the VM that boots or moves. Ids may be any text, so objects are named by position.
 */
final class CaseObjects {
  private final String name;
  private final Action action;
  private final Map<String, ObjectNode> nodes = new LinkedHashMap<>();
  private final Map<String, ObjectNode> boundPods = new LinkedHashMap<>();
  private final Map<String, ObjectNode> namespaces = new LinkedHashMap<>();
  private final ObjectNode probe;
  private final Optional<String> obstacle;

  /**
   * Translates a case of the dialect.
   *
   * @param name one that no other case of the cluster has had
   * @param shared whether other cases are in the cluster meanwhile
   */
  CaseObjects(Case problem, Mapping mapping, String profile, String name, boolean shared) {
    this.name = name;
    action = problem.plan().get(0);
    for (Node node : problem.nodes()) {
      ObjectNode part = KubernetesMapping.write(mapping, "nodes", node.attributes());
      nodes.put(node.id(), NodesAndPods.node(part, name + "-node" + nodes.size()));
    }
    Vm subject =
        problem.vms().stream()
            .filter(vm -> vm.id().equals(action.subject()))
            .findAny()
            .orElseThrow();
    probe = pod(subject, mapping, name + "-probe");
    NodesAndPods.spec(probe).put("schedulerName", profile);
    for (Vm vm : problem.vms()) {
      if (vm.host() != null) {
        ObjectNode pod = pod(vm, mapping, name + "-vm" + boundPods.size());
        NodesAndPods.spec(pod).put("nodeName", nodeName(vm.host()));
        boundPods.put(vm.id(), pod);
      }
    }
    addNamespaces(KubernetesMapping.write(mapping, "cluster", problem.attributes()));
    boolean selecting = pods().anyMatch(CaseObjects::selects);
    if (shared) {
      CaseFence fence = new CaseFence(name);
      namespaces.values().forEach(fence::encloseNamespace);
      nodes.values().forEach(fence::encloseNode);
      pods().forEach(fence::enclosePod);
    }
    new ResourceRequests(problem, this, boundPods).write(subject);
    problem.nodes().stream().filter(node -> node.state() != NodeState.ONLINE).forEach(this::close);
    obstacle =
        selecting
            ? PodRules.expressBesideSelectors(problem.constraints(), this)
            : PodRules.express(problem.constraints(), this);
  }

  static ObjectNode pod(Vm vm, Mapping mapping, String name) {
    ObjectNode pod =
        NodesAndPods.pod(KubernetesMapping.write(mapping, "vms", vm.attributes()), name);
    removeMergedKeys(pod);
    return pod;
  }

  /**
   * A pod from a real cluster has its label keys in its selectors. The API server adds them anew.
   */
  private static void removeMergedKeys(ObjectNode pod) {
    for (JsonNode term : pod.path("spec").findParents("topologyKey")) {
      List<JsonNode> keys =
          Stream.of("matchLabelKeys", "mismatchLabelKeys")
              .flatMap(kind -> term.path(kind).valueStream())
              .toList();
      for (var all = term.at("/labelSelector/matchExpressions").iterator(); all.hasNext(); ) {
        if (keys.contains(all.next().path("key"))) {
          all.remove();
        }
      }
    }
  }

  /** Returns whether attributes have the pod choose among nodes or pods. */
  private static boolean selects(ObjectNode pod) {
    return !NodesAndPods.namespaceOf(pod).equals(NodesAndPods.DEFAULT_NAMESPACE)
        || Stream.of("affinity", "nodeSelector", "topologySpreadConstraints")
            .anyMatch(field -> !pod.path("spec").path(field).isEmpty());
  }

  private void addNamespaces(JsonNode cluster) {
    for (JsonNode part : cluster.path(KubernetesMapping.NAMESPACES)) {
      if (part instanceof ObjectNode object) {
        ObjectNode namespace = NodesAndPods.namespace(object, NodesAndPods.DEFAULT_NAMESPACE);
        namespaces.put(NodesAndPods.nameOf(namespace), namespace);
      }
    }
    pods()
        .map(NodesAndPods::namespaceOf)
        .forEach(
            used ->
                namespaces.computeIfAbsent(used, it -> NodesAndPods.namespace(Json.object(), it)));
  }

  /** A pod may tolerate a cordon, by design. An offline node takes no pod even so. */
  private void close(Node offline) {
    NodesAndPods.spec(nodeOf(offline.id())).put("unschedulable", true);
    if (probe.path("spec").has("tolerations")) {
      NodesAndPods.offer(nodeOf(offline.id()), "pods", 0);
    }
  }

  String name() {
    return name;
  }

  /** Returns why Kubernetes cannot express the case. */
  Optional<String> obstacle() {
    return obstacle;
  }

  ObjectNode probe() {
    return probe;
  }

  /** Returns the nodes by id. */
  Map<String, ObjectNode> nodes() {
    return nodes;
  }

  Stream<ObjectNode> pods() {
    return Stream.concat(boundPods.values().stream(), Stream.of(probe));
  }

  List<ObjectNode> namespaces() {
    return List.copyOf(namespaces.values());
  }

  /** Returns the nodes and pods that must be in the scheduler's cache before it sees the probe. */
  List<ObjectNode> state() {
    return Stream.concat(nodes.values().stream(), boundPods.values().stream()).toList();
  }

  ObjectNode nodeOf(String id) {
    return requireNonNull(nodes.get(id));
  }

  String nodeName(String id) {
    return NodesAndPods.nameOf(nodeOf(id));
  }

  /** Returns a sentence that gives each id's object. */
  String legend() {
    return Stream.of(nodes, boundPods, Map.of(action.subject(), probe))
        .flatMap(objects -> objects.entrySet().stream())
        .map(object -> object.getKey() + " is " + NodesAndPods.nameOf(object.getValue()))
        .collect(joining(", ", "", "."));
  }

  /**
   * Returns the pods of some VMs, as a constraint sees them. The old pod of a VM that moves is
   * still there while it does, but is no part of the final state.
   */
  List<ObjectNode> podsOf(List<String> vms, Restriction restriction) {
    List<ObjectNode> pods = new ArrayList<>();
    for (String vm : vms) {
      boolean acts = vm.equals(action.subject());
      ObjectNode bound = boundPods.get(vm);
      if (bound != null && (!acts || restriction == Restriction.CONTINUOUS)) {
        pods.add(bound);
      }
      if (acts) {
        pods.add(probe);
      }
    }
    return pods;
  }
}
