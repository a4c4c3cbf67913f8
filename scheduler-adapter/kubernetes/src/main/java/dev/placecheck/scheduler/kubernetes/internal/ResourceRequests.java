package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Writes a case's capacities and demands. Kubernetes has no unlimited capacity, so a running pod
 * requests only what its node has a limit for, and such a node offers the probe plenty.
 */
final class ResourceRequests {
  static final Map<String, String> BUILT_IN =
      Map.of("cpu", "cpu", "mem", "memory", "disk", "ephemeral-storage");

  /** Its thousandths still fit in 64 bits. */
  static final long PLENTY = 1L << 50;

  private final Case problem;
  private final CaseObjects objects;
  private final Map<String, ObjectNode> boundPods;
  private final Map<String, String> names = new HashMap<>();

  ResourceRequests(Case problem, CaseObjects objects, Map<String, ObjectNode> boundPods) {
    this.problem = problem;
    this.objects = objects;
    this.boundPods = boundPods;
    // Where attributes speak of resources, the built-in ones are theirs.
    if (objects.nodes().values().stream().allMatch(node -> node.at("/status/capacity").size() == 1)
        && objects
            .pods()
            .allMatch(
                pod -> pod.findValue("resources") == null && pod.findValue("overhead") == null)) {
      names.putAll(BUILT_IN);
    }
  }

  void write(Vm subject) {
    Map<String, Set<String>> limited = new HashMap<>();
    for (Node node : problem.nodes()) {
      limited.put(node.id(), node.capacity().keySet());
      new TreeMap<>(node.capacity()).forEach((resource, amount) -> offer(node, resource, amount));
    }
    for (Vm vm : problem.vms()) {
      for (Map.Entry<String, Long> demand : new TreeMap<>(vm.demand()).entrySet()) {
        if (vm.host() != null && requireNonNull(limited.get(vm.host())).contains(demand.getKey())) {
          request(requireNonNull(boundPods.get(vm.id())), demand);
        }
      }
    }
    for (Map.Entry<String, Long> demand : new TreeMap<>(subject.demand()).entrySet()) {
      List<Node> unlimited =
          problem.nodes().stream()
              .filter(node -> !node.capacity().containsKey(demand.getKey()))
              .toList();
      if (unlimited.size() < problem.nodes().size()) {
        request(objects.probe(), demand);
        unlimited.forEach(
            node -> offer(node, demand.getKey(), Math.max(PLENTY, demand.getValue())));
      }
    }
  }

  private void offer(Node node, String resource, long amount) {
    NodesAndPods.offer(objects.nodeOf(node.id()), nameOf(resource), amount);
  }

  /** An extended resource must have a limit, equal to the request. */
  private void request(ObjectNode pod, Map.Entry<String, Long> demand) {
    for (String kind : List.of("requests", "limits")) {
      pod.withObject("/spec/containers/0/resources/" + kind)
          .put(nameOf(demand.getKey()), demand.getValue().toString());
    }
  }

  private String nameOf(String resource) {
    String extended = NodesAndPods.PREFIX + "resource" + names.size();
    return names.computeIfAbsent(resource, unknown -> extended);
  }
}
