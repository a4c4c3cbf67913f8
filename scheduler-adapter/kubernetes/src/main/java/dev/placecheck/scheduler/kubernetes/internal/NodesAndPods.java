package dev.placecheck.scheduler.kubernetes.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;

/** The parts of nodes and pods that cases and canaries share. */
final class NodesAndPods {
  static final String PREFIX = "placecheck.dev/";
  static final String HOSTNAME = "kubernetes.io/hostname";

  static final String NAMESPACE_NAME = "kubernetes.io/metadata.name";
  static final String DEFAULT_NAMESPACE = "default";
  static final String BUDGET = "PodDisruptionBudget";

  /** Says which objects of a shared cluster belong together. */
  static final String CASE = PREFIX + "case";

  private static final long ANY_NUMBER_OF_PODS = Integer.MAX_VALUE;

  private NodesAndPods() {}

  /** Completes the part of a node that a mapping wrote. A name that is in it stays. */
  static ObjectNode node(ObjectNode part, String name) {
    ObjectNode node = object("Node", part, name);
    // Each defaults to the other.
    if (node.at("/status/capacity") instanceof ObjectNode capacity) {
      capacity
          .properties()
          .forEach(it -> amounts(node, "allocatable").putIfAbsent(it.getKey(), it.getValue()));
    }
    if (node.at("/status/allocatable") instanceof ObjectNode allocatable) {
      allocatable
          .properties()
          .forEach(it -> amounts(node, "capacity").putIfAbsent(it.getKey(), it.getValue()));
    }
    offer(node, "pods", ANY_NUMBER_OF_PODS);
    return node;
  }

  /** Sets a node's amount of a resource, unless it is lower already. */
  static void offer(ObjectNode node, String resource, long amount) {
    for (String kind : List.of("capacity", "allocatable")) {
      ObjectNode amounts = amounts(node, kind);
      amounts.put(resource, Long.toString(Math.min(amount, amounts.path(resource).asLong(amount))));
    }
  }

  private static ObjectNode amounts(ObjectNode node, String kind) {
    return node.withObject("/status/" + kind);
  }

  /** Likewise for a pod, which must have a container, and a name and an image for each. */
  static ObjectNode pod(ObjectNode part, String name) {
    ObjectNode pod = object("Pod", part, name);
    if (spec(pod).path("containers").isMissingNode()) {
      spec(pod).putArray("containers").addObject();
    }
    completeContainers(spec(pod).path("containers"), "vm");
    completeContainers(spec(pod).path("initContainers"), "init");
    return pod;
  }

  private static void completeContainers(JsonNode containers, String name) {
    for (int i = 0; i < containers.size(); i++) {
      if (containers.path(i) instanceof ObjectNode container) {
        container.putIfAbsent("name", TextNode.valueOf(i == 0 ? name : name + i));
        container.putIfAbsent("image", TextNode.valueOf("never-pulled"));
      }
    }
  }

  static ObjectNode namespace(ObjectNode part, String name) {
    return object("Namespace", part, name);
  }

  static ObjectNode budget(ObjectNode part, String name) {
    ObjectNode budget = object(BUDGET, part, name).put("apiVersion", "policy/v1");
    // An empty selector is not an absent one.
    spec(budget).withObjectProperty("selector");
    budget.withObjectProperty("status").putIfAbsent("disruptionsAllowed", IntNode.valueOf(0));
    return budget;
  }

  private static ObjectNode object(String kind, ObjectNode part, String name) {
    ObjectNode object = Json.object().put("apiVersion", "v1").put("kind", kind);
    object.putObject("metadata");
    object.setAll(part);
    object.withObject("/metadata").putIfAbsent("name", TextNode.valueOf(name));
    return object;
  }

  /** Makes a pod one of a case's, which may go only to that case's nodes. */
  static void tie(ObjectNode pod, String caseName) {
    labels(pod).put(CASE, caseName);
    pod.withObject("/spec/nodeSelector").put(CASE, caseName);
  }

  static String namespaceOf(JsonNode pod) {
    return pod.at("/metadata/namespace").asText(DEFAULT_NAMESPACE);
  }

  static String nameOf(JsonNode object) {
    return object.path("metadata").path("name").asText();
  }

  static ObjectNode labels(ObjectNode object) {
    return object.withObject("/metadata/labels");
  }

  static ObjectNode spec(ObjectNode object) {
    return object.withObjectProperty("spec");
  }

  static ObjectNode expression(String key, String operator, List<String> values) {
    ObjectNode expression = Json.object().put("key", key).put("operator", operator);
    values.forEach(expression.putArray("values")::add);
    return expression;
  }

  /** Requires a pod to share its node with some pod that matches, and returns the term. */
  static ObjectNode attract(ObjectNode pod, ObjectNode expression) {
    return addPodTerm(pod, "podAffinity", expression);
  }

  /** Forbids a pod to share its node with any pod that matches. */
  static void repel(ObjectNode pod, ObjectNode expression) {
    addPodTerm(pod, "podAntiAffinity", expression);
  }

  private static ObjectNode addPodTerm(ObjectNode pod, String kind, ObjectNode expression) {
    ObjectNode term =
        pod.withArray("/spec/affinity/" + kind + "/requiredDuringSchedulingIgnoredDuringExecution")
            .addObject()
            .put("topologyKey", HOSTNAME);
    term.withArray("/labelSelector/matchExpressions").add(expression);
    return term;
  }

  /** Requires a pod's node to match, besides whatever it must match already. */
  static void confine(ObjectNode pod, ObjectNode expression) {
    pod.withArray(
            "/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution"
                + "/nodeSelectorTerms/0/matchExpressions")
        .add(expression);
  }
}
