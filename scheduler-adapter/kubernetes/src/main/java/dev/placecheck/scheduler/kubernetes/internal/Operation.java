package dev.placecheck.scheduler.kubernetes.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One call to the API server, as a scenario makes it and as {@code export} prints it.
 *
 * @param part the subresource to patch, or empty
 * @param patch a JSON merge patch; empty unless the verb is that
 */
record Operation(Verb verb, ObjectNode object, String part, ObjectNode patch) {
  /** Long enough that a pod which was told to stop outlives its scenario. */
  static final int GRACE_SECONDS = 3600;

  enum Verb {
    CREATE,
    PATCH,
    STOP,
    DELETE
  }

  static Operation of(Verb verb, ObjectNode object) {
    return new Operation(verb, object, "", Json.object());
  }

  String kind() {
    return object.path("kind").asText();
  }

  String name() {
    return NodesAndPods.nameOf(object);
  }

  /**
   * Returns the calls that turn some objects into others. A node goes before its pods, as in a real
   * cluster.
   */
  static List<Operation> between(List<ObjectNode> before, List<ObjectNode> after) {
    List<Operation> calls = new ArrayList<>();
    before.stream()
        .filter(old -> same(old, after).isEmpty())
        .forEach(gone -> calls.add(of(Verb.DELETE, gone)));
    for (ObjectNode object : after) {
      ObjectNode old = same(object, before).orElse(null);
      boolean isBudget = object.path("kind").asText().equals(NodesAndPods.BUDGET);
      if (old == null) {
        calls.add(of(Verb.CREATE, object));
      }
      ObjectNode patch =
          old != null
              ? difference(old, object)
              : isBudget ? object.deepCopy().retain("status") : Json.object();
      // Where a pod runs is for the scheduler to write.
      if (patch.path("spec") instanceof ObjectNode spec && spec.without("nodeName").isEmpty()) {
        patch.remove("spec");
      }
      JsonNode status = patch.remove("status");
      if (!patch.isEmpty()) {
        calls.add(
            new Operation(
                Verb.PATCH, object, patch.path("spec").has("containers") ? "resize" : "", patch));
      }
      if (status != null) {
        calls.add(new Operation(Verb.PATCH, object, "status", Json.object().set("status", status)));
      }
    }
    return calls;
  }

  private static Optional<ObjectNode> same(ObjectNode object, List<ObjectNode> others) {
    return others.stream()
        .filter(
            other ->
                other.path("kind").equals(object.path("kind"))
                    && NodesAndPods.nameOf(other).equals(NodesAndPods.nameOf(object)))
        .findAny();
  }

  /**
   * What the API server has added to a map stays, so a map that is gone loses its keys one by one.
   */
  private static ObjectNode difference(JsonNode old, JsonNode now) {
    ObjectNode patch = Json.object();
    Stream.concat(old.propertyStream(), now.propertyStream())
        .map(Map.Entry::getKey)
        .forEach(
            key -> {
              JsonNode value = now.path(key);
              if (value.isObject() || (value.isMissingNode() && old.path(key).isObject())) {
                ObjectNode inner = difference(old.path(key), value);
                if (!inner.isEmpty()) {
                  patch.set(key, inner);
                }
              } else if (!value.equals(old.path(key))) {
                patch.set(key, value.isMissingNode() ? null : value);
              }
            });
    return patch;
  }

  /** Applies its patch to an object as it is stored. */
  ObjectNode patched(ObjectNode stored) {
    return merged(stored, patch);
  }

  private static ObjectNode merged(ObjectNode stored, JsonNode patch) {
    patch
        .properties()
        .forEach(
            member -> {
              if (member.getValue().isNull()) {
                stored.remove(member.getKey());
              } else if (member.getValue().isObject()) {
                merged(stored.withObjectProperty(member.getKey()), member.getValue());
              } else {
                stored.set(member.getKey(), member.getValue());
              }
            });
    return stored;
  }
}
