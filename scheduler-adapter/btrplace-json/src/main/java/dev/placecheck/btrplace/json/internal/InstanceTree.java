package dev.placecheck.btrplace.json.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * An instance as its file has it, with all that placecheck does not model. Never changed: each edit
 * makes a copy.
 */
public record InstanceTree(JsonNode root) {
  /** The new number of an element that goes. */
  static final int GONE = -1;

  private static final Set<String> VM_KEYS = Set.of("vm", "vm1", "vm2", "vms", "vParts");
  private static final Set<String> NODE_KEYS = Set.of("node", "nodes", "pParts");

  public static InstanceTree of(String text) {
    try {
      return new InstanceTree(new ObjectMapper().readTree(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  InstanceTree edited(Consumer<JsonNode> change) {
    JsonNode copy = root.deepCopy();
    change.accept(copy);
    return new InstanceTree(copy);
  }

  List<Integer> nodes() {
    JsonNode mapping = root.at("/model/mapping");
    return Stream.concat(
            keys(mapping.path("onlineNodes")).stream().map(Integer::valueOf),
            numbers(mapping.path("offlineNodes")))
        .sorted()
        .toList();
  }

  /** Returns the VMs of the mapping, those of one node together, and then those to forge. */
  List<Integer> vms() {
    JsonNode mapping = root.at("/model/mapping");
    return Stream.of(
            numbers(mapping.path("onlineNodes")),
            numbers(mapping.path("readyVMs")),
            items(root.path("constraints"))
                .flatMap(
                    c ->
                        keys(c).stream()
                            .filter(key -> namesVms(c, key))
                            .flatMap(key -> numbers(c.path(key)))))
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }

  InstanceTree withoutVms(Set<Integer> gone) {
    return renumbered(vm -> gone.contains(vm) ? GONE : vm, node -> node);
  }

  /** Their VMs go with them. */
  InstanceTree withoutNodes(Set<Integer> gone) {
    Set<Integer> guests =
        gone.stream()
            .flatMap(node -> numbers(root.at("/model/mapping/onlineNodes/" + node)))
            .collect(Collectors.toSet());
    return renumbered(
        vm -> guests.contains(vm) ? GONE : vm, node -> gone.contains(node) ? GONE : node);
  }

  /** Numbers the VMs and the nodes from 0, in the same order. */
  public InstanceTree compacted() {
    List<Integer> vms = vms().stream().sorted().toList();
    List<Integer> nodes = nodes();
    return renumbered(
        vm -> Math.max(GONE, Collections.binarySearch(vms, vm)),
        node -> Math.max(GONE, Collections.binarySearch(nodes, node)));
  }

  /** Drops the names of VMs and nodes, and replaces those of resources and templates. */
  public InstanceTree anonymous() {
    return edited(
        copy -> {
          removeIf(
              copy.at("/model/views"), view -> view.path("id").asText().equalsIgnoreCase("ns"));
          Map<String, String> names = new HashMap<>();
          for (String key : List.of("rcId", "rc", "template")) {
            for (JsonNode owner : copy.findParents(key)) {
              ((ObjectNode) owner)
                  .put(
                      key,
                      names.computeIfAbsent(
                          owner.path(key).asText(), unused -> "r" + (names.size() + 1)));
            }
          }
        });
  }

  private InstanceTree renumbered(IntUnaryOperator vm, IntUnaryOperator node) {
    return edited(
        copy -> {
          JsonNode mapping = copy.at("/model/mapping");
          renumber(mapping, "readyVMs", vm);
          renumber(mapping, "offlineNodes", node);
          rekey(mapping.path("onlineNodes"), node);
          mapping
              .path("onlineNodes")
              .forEach(guests -> keys(guests).forEach(state -> renumber(guests, state, vm)));
          JsonNode attributes = copy.at("/model/attributes");
          rekey(attributes.path("vms"), vm);
          rekey(attributes.path("nodes"), node);
          copy.at("/model/views").forEach(view -> renumberView(view, vm, node));
          removeIf(
              copy.path("constraints"),
              c ->
                  !keys(c).stream()
                      .allMatch(
                          key ->
                              namesVms(c, key)
                                  ? renumber(c, key, vm)
                                  : !(NODE_KEYS.contains(key) || key.equals("parts"))
                                      || renumber(c, key, node)));
        });
  }

  private static boolean namesVms(JsonNode constraint, String key) {
    return VM_KEYS.contains(key)
        || (key.equals("parts") && constraint.path("id").asText().equalsIgnoreCase("split"));
  }

  private static void renumberView(JsonNode view, IntUnaryOperator vm, IntUnaryOperator node) {
    if (view.has("rcId")) {
      rekey(view.path("vms"), vm);
      rekey(view.path("nodes"), node);
    }
    JsonNode names = view.path("map");
    for (String name : keys(names)) {
      if (!renumber(names, name, view.path("type").asText().equalsIgnoreCase("vm") ? vm : node)) {
        ((ObjectNode) names).remove(name);
      }
    }
    removeIf(
        view.path("links"),
        link ->
            link.at("/physicalElement/type").asText().equalsIgnoreCase("node")
                && !renumber(link.path("physicalElement"), "id", node));
    removeIf(
        view.at("/routing/routes"),
        route ->
            !renumber(route.path("nodes_map"), "src", node)
                || !renumber(route.path("nodes_map"), "dst", node));
  }

  /**
   * Renumbers a member that is a number, a list or a list of lists. Returns false if that leaves
   * nothing of it.
   */
  private static boolean renumber(JsonNode owner, String key, IntUnaryOperator numbers) {
    JsonNode value = owner.has(key) ? renumbered(owner.path(key), numbers) : NullNode.getInstance();
    if (owner.has(key)) {
      ((ObjectNode) owner).set(key, value == null ? JsonNodeFactory.instance.arrayNode() : value);
    }
    return value != null;
  }

  private static @Nullable JsonNode renumbered(JsonNode value, IntUnaryOperator numbers) {
    if (value.isInt()) {
      int number = numbers.applyAsInt(value.intValue());
      return number == GONE ? null : IntNode.valueOf(number);
    }
    if (!value.isArray() || value.isEmpty()) {
      return value;
    }
    List<JsonNode> kept =
        items(value).map(item -> renumbered(item, numbers)).filter(Objects::nonNull).toList();
    return kept.isEmpty() ? null : JsonNodeFactory.instance.arrayNode().addAll(kept);
  }

  private static void rekey(JsonNode byElement, IntUnaryOperator numbers) {
    if (byElement instanceof ObjectNode members) {
      Map<String, JsonNode> kept = new LinkedHashMap<>();
      keys(members)
          .forEach(
              key ->
                  kept.put(
                      String.valueOf(numbers.applyAsInt(Integer.parseInt(key))),
                      members.path(key)));
      kept.remove(String.valueOf(GONE));
      members.removeAll().setAll(kept);
    }
  }

  static void removeIf(JsonNode list, Predicate<JsonNode> unwanted) {
    if (list instanceof ArrayNode array) {
      List<JsonNode> kept = items(array).filter(unwanted.negate()).toList();
      array.removeAll().addAll(kept);
    }
  }

  static List<String> keys(JsonNode object) {
    return object.properties().stream().map(Map.Entry::getKey).toList();
  }

  static Stream<JsonNode> items(JsonNode container) {
    return StreamSupport.stream(container.spliterator(), false);
  }

  private static Stream<Integer> numbers(JsonNode value) {
    return value.isInt()
        ? Stream.of(value.intValue())
        : items(value).flatMap(InstanceTree::numbers);
  }
}
