package dev.placecheck.btrplace.json.internal;

import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.int32;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.itemsOf;
import static java.util.Objects.requireNonNull;

import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.json.Field;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A network view as the attributes of the rule {@code network}: a tree of switches, with the core
 * in its middle.
 *
 * @param cluster the cluster's attributes
 * @param nodes those of each node, by BtrPlace's number
 */
record Topology(Map<String, Object> cluster, Map<Integer, Map<String, Object>> nodes) {
  static final String LIMITS =
      "only a tree of at most three levels, with default routing, one link for each node and capacities of 100 to 1,000,000, is modelled";

  private static final int LEVELS = 3;

  static boolean isBandwidth(int megabits) {
    return megabits >= 100 && megabits <= 1_000_000;
  }

  /** Returns nothing for a network beyond the {@link #LIMITS}. */
  static Optional<Topology> read(Field view, Set<Integer> allNodes) {
    Map<Integer, Integer> capacities = new TreeMap<>();
    Map<Integer, Map<Integer, Integer>> trunks = new TreeMap<>();
    for (Field each : itemsOf(view, "switches")) {
      int capacity = int32(each.required("capacity"));
      trunks.put(int32(each.required("id")), new TreeMap<>());
      if (capacity >= 0 && capacity != Integer.MAX_VALUE) {
        capacities.put(int32(each.required("id")), capacity);
      }
    }
    Map<Integer, Field> links = new TreeMap<>();
    List<Field> all = itemsOf(view, "links");
    for (Field link : all) {
      Field element = link.required("physicalElement");
      Map<Integer, Integer> own = trunksOf(trunks, link.required("switch"));
      if (element.required("type").text().equalsIgnoreCase("node")) {
        links.put(int32(element.required("id")), link);
      } else {
        own.put(int32(element.required("id")), int32(link.required("capacity")));
        trunksOf(trunks, element.required("id"))
            .put(int32(link.required("switch")), int32(link.required("capacity")));
      }
    }
    if (!view.has("routing")
        || !view.required("routing").required("type").text().equalsIgnoreCase("default")
        || !links.keySet().containsAll(allNodes)
        || all.size() != links.size() + trunks.size() - 1
        || !Stream.concat(
                capacities.values().stream(),
                all.stream().map(link -> int32(link.required("capacity"))))
            .allMatch(Topology::isBandwidth)) {
      return Optional.empty();
    }
    return trunks.keySet().stream()
        .sorted(Comparator.comparingInt(id -> -requireNonNull(trunks.get(id)).size()))
        .flatMap(
            core -> {
              Map<String, Object> switches = new TreeMap<>();
              addBelow(core, core, 1, trunks, capacities, switches);
              return switches.size() == trunks.size() - 1
                  ? Stream.of(around(core, capacities.get(core), switches, links))
                  : Stream.empty();
            })
        .findFirst();
  }

  private static Map<Integer, Integer> trunksOf(
      Map<Integer, Map<Integer, Integer>> trunks, Field number) {
    Map<Integer, Integer> own = trunks.get(int32(number));
    if (own == null) {
      throw number.error(
          "the network has no switch " + int32(number) + "\nUse an id from \"switches\".");
    }
    return own;
  }

  private static void addBelow(
      int core,
      int parent,
      int level,
      Map<Integer, Map<Integer, Integer>> trunks,
      Map<Integer, Integer> capacities,
      Map<String, Object> switches) {
    requireNonNull(trunks.get(parent))
        .forEach(
            (child, uplink) -> {
              if (level < LEVELS && child != core && !switches.containsKey(name(child))) {
                switches.put(
                    name(child),
                    Data.with(
                        Data.with(
                            Map.of("uplink", uplink),
                            "parent",
                            parent == core ? null : name(parent)),
                        "throughput",
                        capacities.get(child)));
                addBelow(core, child, level + 1, trunks, capacities, switches);
              }
            });
  }

  private static Topology around(
      int core,
      @Nullable Integer capacity,
      Map<String, Object> switches,
      Map<Integer, Field> links) {
    Map<Integer, Map<String, Object>> nodes = new HashMap<>();
    links.forEach(
        (node, link) -> {
          int above = int32(link.required("switch"));
          nodes.put(
              node,
              Data.with(
                  Map.of("link", int32(link.required("capacity"))),
                  "switch",
                  above == core ? null : name(above)));
        });
    return new Topology(
        Data.with(
            switches.isEmpty() ? Data.NONE : Map.of("switches", switches),
            "coreCapacity",
            capacity),
        nodes);
  }

  private static String name(int number) {
    return "switch#" + number;
  }
}
