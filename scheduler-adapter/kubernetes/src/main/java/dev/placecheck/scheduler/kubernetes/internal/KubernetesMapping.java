package dev.placecheck.scheduler.kubernetes.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Writes attributes into the JSON of nodes, pods and namespaces, as a mapping says. */
public final class KubernetesMapping {
  /** A target of the cluster: a list of Namespace objects. */
  static final String NAMESPACES = "namespaces";

  /** The other one: a list of PodDisruptionBudget objects, which only scenarios have. */
  static final String BUDGETS = "budgets";

  /** The API's maps from any key to a text or a quantity. */
  private static final Set<String> MAPS_OF_TEXT =
      Set.of(
          "labels",
          "annotations",
          "nodeSelector",
          "matchLabels",
          "requests",
          "limits",
          "overhead",
          "allocatable",
          "capacity");

  private static final Set<String> TEXTS = Set.of("key", "value", "values", "name");

  private KubernetesMapping() {}

  /** Returns the mapping of the catalogue's rules. */
  public static Mapping shipped() {
    try (InputStream in =
        requireNonNull(
            KubernetesMapping.class.getResourceAsStream(
                "/dev/placecheck/scheduler/kubernetes/mapping.yaml"))) {
      return Mapping.parse("kubernetes/mapping.yaml", new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the part of an object that holds the attributes of a node, a VM or the cluster. */
  static ObjectNode write(Mapping mapping, String owner, Map<String, Object> attributes) {
    Map<String, Object> given = new TreeMap<>(attributes);
    // An empty list would bring along the objects around it, which may not be empty.
    given.values().removeIf(List.of()::equals);
    return object(mapping.write(owner, given, KubernetesMapping::holdsText));
  }

  /** Returns nested maps as JSON, in which the indices of a pointer have become lists. */
  static ObjectNode object(Object written) {
    ObjectNode object = Json.MAPPER.valueToTree(written);
    object.properties().forEach(member -> member.setValue(indexed(member.getValue())));
    return object;
  }

  private static JsonNode indexed(JsonNode value) {
    for (Map.Entry<String, JsonNode> member : value.properties()) {
      if (!MAPS_OF_TEXT.contains(member.getKey())) {
        member.setValue(indexed(member.getValue()));
      }
    }
    if (value.properties().isEmpty()
        || !value.propertyStream().allMatch(member -> member.getKey().matches("\\d{1,4}"))) {
      return value;
    }
    ArrayNode items = Json.MAPPER.createArrayNode();
    value
        .propertyStream()
        .sorted(Comparator.comparing(member -> Integer.valueOf(member.getKey())))
        .forEach(member -> items.add(member.getValue()));
    return items;
  }

  private static boolean holdsText(List<String> path) {
    List<String> keys = path.stream().filter(key -> !key.matches("\\d+")).toList();
    return (path.size() > 1 && MAPS_OF_TEXT.contains(path.get(path.size() - 2)))
        || (!keys.isEmpty() && TEXTS.contains(keys.get(keys.size() - 1)));
  }
}
