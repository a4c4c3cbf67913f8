package dev.placecheck.campaign.internal.finding;

import static java.util.stream.Collectors.toSet;

import dev.placecheck.model.Case;
import dev.placecheck.model.internal.Data;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What minimal placements of one cause have in common. */
final class PlacementForm {
  private final Set<String> compared = new HashSet<>();
  private final Map<String, List<Object>> seen = new HashMap<>();

  private PlacementForm(Case example) {
    Set<String> ofNodes = new HashSet<>();
    example.nodes().forEach(node -> addFields(node.attributes(), ofNodes));
    example.vms().forEach(vm -> addFields(vm.attributes(), compared));
    compared.retainAll(ofNodes);
  }

  /**
   * Returns a case without the rules that take no argument, and with a number for each text in a
   * field that both nodes and VMs have.
   */
  static Case of(Case example) {
    PlacementForm form = new PlacementForm(example);
    return new Case(
        example.nodes().stream()
            .map(node -> node.withAttributes(form.numbered(node.attributes())))
            .toList(),
        example.vms().stream()
            .map(vm -> vm.withAttributes(form.numbered(vm.attributes())))
            .toList(),
        example.plan(),
        example.constraints().stream().filter(use -> !use.args().isEmpty()).toList());
  }

  /** Returns the attributes in which an arriving VM has several items. */
  static Set<String> longLists(Case example) {
    return example.vms().stream()
        .filter(
            vm ->
                example.plan().stream()
                    .anyMatch(action -> action.to() != null && action.subject().equals(vm.id())))
        .flatMap(vm -> vm.attributes().entrySet().stream())
        .filter(attribute -> attribute.getValue() instanceof List<?> items && items.size() > 1)
        .map(Map.Entry::getKey)
        .collect(toSet());
  }

  private static void addFields(Object value, Set<String> fields) {
    if (value instanceof Map) {
      Data.map(value)
          .forEach(
              (field, held) -> {
                fields.add(field);
                addFields(held, fields);
              });
    } else if (value instanceof List) {
      Data.list(value).forEach(item -> addFields(item, fields));
    }
  }

  private Map<String, Object> numbered(Map<String, Object> fields) {
    Map<String, Object> result = new TreeMap<>(fields);
    result.replaceAll(this::numbered);
    return result;
  }

  private Object numbered(String field, Object value) {
    if (value instanceof Map) {
      return numbered(Data.map(value));
    }
    if (value instanceof List) {
      return Data.list(value).stream().map(item -> numbered(field, item)).toList();
    }
    if (!(value instanceof String) || !compared.contains(field)) {
      return value;
    }
    List<Object> values = seen.computeIfAbsent(field, unused -> new ArrayList<>());
    if (!values.contains(value)) {
      values.add(value);
    }
    return "#" + values.indexOf(value);
  }
}
