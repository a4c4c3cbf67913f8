package dev.placecheck.scheduler.kubernetes.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The cluster's namespaces. No controller runs that would delete one, so they are used again. */
final class Namespaces {
  private final ApiClient api;
  private final Map<String, JsonNode> stored = new HashMap<>();
  private int marks;
  private boolean changed = true;

  Namespaces(ApiClient api) {
    this.api = api;
  }

  synchronized boolean has(ObjectNode namespace) {
    return namespace.equals(stored.get(NodesAndPods.nameOf(namespace)));
  }

  /** Makes a namespace as it is given, or returns why the API server will not have it. */
  synchronized Optional<String> provide(ObjectNode namespace) {
    String name = NodesAndPods.nameOf(namespace);
    if (has(namespace)) {
      return Optional.empty();
    }
    changed = true;
    stored.remove(name);
    Optional<String> objection = api.createOrReplaceNamespace(namespace).objectionTo(namespace);
    if (objection.isEmpty()) {
      stored.put(name, namespace);
    }
    return objection;
  }

  /** Returns a namespace that is newer than every change: who knows of it knows of them all. */
  synchronized String mark() {
    if (changed) {
      api.create(NodesAndPods.namespace(Json.object(), markName(marks + 1)));
      marks++;
      changed = false;
    }
    return markName(marks);
  }

  private static String markName(int number) {
    return "placecheck-mark" + number;
  }
}
