package dev.placecheck.scheduler.kubernetes.internal;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import dev.placecheck.scheduler.internal.mapping.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Tries a mapping's targets on the API server, with dry runs, before any case relies on them. */
final class TargetTrial {
  private static final String NAME = "trial";

  /**
   * A value of each shape that the API has, since a mapping does not give its attributes' types.
   */
  private static final List<Object> SAMPLES =
      List.of("a", "1", 1, true, Map.of("cpu", "1"), Map.of(), List.of(Map.of()), List.of("a"));

  /** What placecheck sets to ask a question, or what would keep it from deleting an object. */
  private static final List<String> RESERVED =
      List.of("/apiVersion", "/kind", "/metadata/finalizers", "/metadata/generateName");

  private static final List<String> RESERVED_IN_PODS =
      List.of("/metadata/name", "/spec/nodeName", "/spec/schedulerName");

  private final ApiClient api;
  private final String kind;
  private final UnaryOperator<ObjectNode> completed;

  private TargetTrial(ApiClient api, String kind, UnaryOperator<ObjectNode> completed) {
    this.api = api;
    this.kind = kind;
    this.completed = completed;
  }

  /** Throws the first mistake, with its place in the file. */
  static void check(Mapping mapping, ApiClient api) {
    TargetTrial nodes = new TargetTrial(api, "Node", part -> NodesAndPods.node(part, NAME));
    TargetTrial pods = new TargetTrial(api, "Pod", part -> NodesAndPods.pod(part, NAME));
    TargetTrial namespaces =
        new TargetTrial(api, "Namespace", part -> NodesAndPods.namespace(part, NAME));
    mapping
        .targets()
        .forEach(
            (attribute, target) -> {
              if (attribute.startsWith("nodes.")) {
                nodes.check(List.of(), target);
              } else if (attribute.startsWith("vms.")) {
                pods.check(List.of(), target);
              } else if (attribute.startsWith("actions.")) {
                throw target
                    .source()
                    .error("Kubernetes has no object for an action\nGive the attribute to the VM.");
              } else if (target.pointer().equals(List.of(KubernetesMapping.NAMESPACES))) {
                target.fields().values().forEach(field -> namespaces.check(List.of(), field));
              } else if (!target.pointer().equals(List.of(KubernetesMapping.BUDGETS))) {
                throw target
                    .source()
                    .error(
                        "a Kubernetes cluster has no such target\n"
                            + "It has /namespaces and /budgets, lists of Namespace and PodDisruptionBudget objects.");
              }
            });
  }

  private void check(List<String> around, Target target) {
    List<String> keys = new ArrayList<>(around);
    keys.addAll(target.pointer());
    JsonPointer pointer = JsonPointer.empty();
    for (String key : keys) {
      pointer = pointer.appendProperty(key);
    }
    if (RESERVED.contains(pointer.toString())
        || (kind.equals("Pod") && RESERVED_IN_PODS.contains(pointer.toString()))) {
      throw target
          .source()
          .error(
              "placecheck keeps a %s's %s for itself\nUse a label or an annotation."
                  .formatted(kind, pointer));
    }
    if (fittingSample(keys, pointer, target) instanceof List) {
      keys.add("0");
    }
    target.fields().values().forEach(field -> check(keys, field));
  }

  private Object fittingSample(List<String> keys, JsonPointer pointer, Target target) {
    String problem = "";
    for (Object sample : SAMPLES) {
      Object part = sample;
      for (int i = keys.size() - 1; i >= 0; i--) {
        part = Map.of(keys.get(i), part);
      }
      ObjectNode object;
      try {
        object = completed.apply(KubernetesMapping.object(part));
      } catch (UnsupportedOperationException ofAnotherShape) {
        continue;
      }
      ApiClient.Creation tried = api.dryRun(object);
      JsonNode kept = tried.body().at(pointer);
      // A sample may break the rules of a field that is there. Then it is not the key that is
      // named.
      if (tried.isValid()
          ? kept.isContainerNode() || kept.asText().equals(sample.toString())
          : tried.isIllegal() && !tried.message().contains('"' + keys.get(keys.size() - 1) + '"')) {
        return sample;
      }
      if (tried.isValid()) {
        problem = "silently drops a %s's %s".formatted(kind, pointer);
      } else if (problem.isEmpty() || problem.contains("cannot unmarshal")) {
        problem = "rejects a %s's %s: %s".formatted(kind, pointer, tried.message());
      }
    }
    throw target
        .source()
        .error(
            "the API server "
                + (problem.isEmpty() ? "has no place for a value at " + pointer : problem)
                + "\nPoint to a field that this version lets a new "
                + kind
                + " have, or to a label or an annotation.");
  }
}
