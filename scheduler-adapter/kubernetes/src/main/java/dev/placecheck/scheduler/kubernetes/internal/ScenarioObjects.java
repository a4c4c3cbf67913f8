package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.Indexer;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The states of one scenario as Kubernetes objects. Nothing is added that a filter would see, since
 * that changes which events wake a pod.
 */
final class ScenarioObjects {
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9]{0,30}");

  /**
   * With a limit, a pod's class of service does not depend on its requests, which can then be
   * resized.
   */
  private static final String CPU_LIMIT = "1000000";

  private final Mapping mapping;
  private final String profile;
  private final String prefix;
  private final Map<String, String> resources = new TreeMap<>();
  private final Map<String, String> nodeNames = new HashMap<>();
  private final Map<String, String> podNames = new HashMap<>();
  private final Set<String> namespaces = new TreeSet<>();

  /**
   * Names start with the prefix, so that nothing of an earlier scenario is taken for this one's.
   */
  ScenarioObjects(Case scenario, Mapping mapping, String profile, String prefix) {
    this.mapping = mapping;
    this.profile = profile;
    this.prefix = prefix;
    scenario.nodes().forEach(node -> name(nodeNames, node.id(), "node-"));
    scenario.vms().forEach(vm -> name(podNames, vm.id(), "vm-"));
    boolean taken =
        Stream.concat(
                scenario.nodes().stream()
                    .map(node -> KubernetesMapping.write(mapping, "nodes", node.attributes())),
                scenario.vms().stream()
                    .map(vm -> KubernetesMapping.write(mapping, "vms", vm.attributes())))
            .anyMatch(
                part ->
                    Stream.of("allocatable", "capacity", "resources", "overhead")
                        .anyMatch(key -> part.findValue(key) != null));
    for (String resource : new Indexer(scenario, List.of()).schedule().resources()) {
      String extended = NodesAndPods.PREFIX + "resource" + resources.size();
      resources.put(
          resource, taken ? extended : ResourceRequests.BUILT_IN.getOrDefault(resource, extended));
    }
  }

  private void name(Map<String, String> names, String id, String otherwise) {
    String plain = id.toLowerCase(Locale.ROOT);
    names.put(
        id,
        prefix
            + (NAME.matcher(plain).matches() && !names.containsValue(prefix + plain)
                ? plain
                : otherwise + names.size()));
  }

  /**
   * Returns the objects of a state, in an order in which they can be created.
   *
   * @param submitted the ready VMs that have a pod
   */
  List<ObjectNode> of(Case cluster, Set<String> submitted) {
    ObjectNode own = KubernetesMapping.write(mapping, "cluster", cluster.attributes());
    Map<String, ObjectNode> spaces = new TreeMap<>();
    own.path(KubernetesMapping.NAMESPACES)
        .forEach(
            part -> {
              ObjectNode namespace =
                  NodesAndPods.namespace((ObjectNode) part, NodesAndPods.DEFAULT_NAMESPACE);
              spaces.put(NodesAndPods.nameOf(namespace), namespace);
            });
    List<ObjectNode> nodes = cluster.nodes().stream().map(this::node).toList();
    List<ObjectNode> pods = new ArrayList<>();
    for (Vm vm : cluster.vms()) {
      ObjectNode pod = pod(vm);
      namespaces.add(NodesAndPods.namespaceOf(pod));
      if (vm.host() != null) {
        NodesAndPods.spec(pod).put("nodeName", nodeNames.get(vm.host()));
      }
      if (vm.host() != null || submitted.contains(vm.id())) {
        pods.add(pod);
      }
    }
    namespaces.addAll(spaces.keySet());
    namespaces.forEach(
        name -> spaces.putIfAbsent(name, NodesAndPods.namespace(Json.object(), name)));
    List<ObjectNode> all = new ArrayList<>(spaces.values());
    own.path(KubernetesMapping.BUDGETS)
        .forEach(
            part ->
                all.add(
                    NodesAndPods.budget(
                        (ObjectNode) part, prefix + "budget-" + (all.size() - spaces.size()))));
    all.addAll(nodes);
    all.addAll(pods);
    return all;
  }

  private ObjectNode node(Node node) {
    ObjectNode object =
        NodesAndPods.node(
            KubernetesMapping.write(mapping, "nodes", node.attributes()),
            requireNonNull(nodeNames.get(node.id())));
    nodeNames.put(node.id(), NodesAndPods.nameOf(object));
    resources.forEach(
        (resource, name) ->
            NodesAndPods.offer(
                object, name, node.capacity().getOrDefault(resource, ResourceRequests.PLENTY)));
    if (node.state() != NodeState.ONLINE) {
      NodesAndPods.offer(object, "pods", 0);
    }
    return object;
  }

  /** Returns a VM's pod, with no node. */
  ObjectNode pod(Vm vm) {
    ObjectNode pod = CaseObjects.pod(vm, mapping, podName(vm.id()));
    // No kubelet would end a victim's grace period.
    NodesAndPods.spec(pod).put("schedulerName", profile).put("terminationGracePeriodSeconds", 0);
    resources.forEach(
        (resource, name) -> {
          String amount = vm.demand().getOrDefault(resource, 0L).toString();
          ObjectNode own = pod.withObject("/spec/containers/0/resources");
          own.withObjectProperty("requests").put(name, amount);
          if (name.startsWith(NodesAndPods.PREFIX)) {
            own.withObjectProperty("limits").put(name, amount);
          } else {
            own.withObjectProperty("requests").putIfAbsent("cpu", TextNode.valueOf("0"));
            own.withObjectProperty("limits").put("cpu", CPU_LIMIT);
          }
        });
    return pod;
  }

  String podName(String vm) {
    return requireNonNull(podNames.get(vm));
  }

  Optional<String> vmOf(String pod) {
    return idOf(podNames, pod);
  }

  /** A node that is none of the scenario's keeps its name. */
  String nodeOf(String name) {
    return idOf(nodeNames, name).orElse(name);
  }

  private static Optional<String> idOf(Map<String, String> names, String name) {
    return names.entrySet().stream()
        .filter(each -> each.getValue().equals(name))
        .map(Map.Entry::getKey)
        .findAny();
  }
}
