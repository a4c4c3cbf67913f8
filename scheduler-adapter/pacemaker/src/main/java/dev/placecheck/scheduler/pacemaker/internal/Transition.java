package dev.placecheck.scheduler.pacemaker.internal;

import static java.util.Objects.requireNonNull;

import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Pacemaker's transition graph: operations, each with those that it waits for. */
final class Transition {
  /**
   * One synapse.
   *
   * @param owner the first word of its key: a resource, a group, or {@code load} for a node's
   *     utilisation
   * @param vm the id of the VM that it is about, if any
   * @param node the name of the node that runs it; null if it only orders others
   */
  record Operation(
      String name, String owner, @Nullable String vm, @Nullable String node, List<String> inputs) {}

  private final Map<String, Operation> operations = new LinkedHashMap<>();
  private final Map<String, Set<String>> earlier = new HashMap<>();

  Transition(String xml, Cib cib) {
    Map<String, String> vms = new HashMap<>();
    cib.problem.vms().forEach(vm -> vms.put(cib.vms.of(vm.id()), vm.id()));
    try {
      XMLStreamReader in =
          XMLInputFactory.newDefaultFactory().createXMLStreamReader(new StringReader(xml));
      List<String> inputs = null;
      while (in.hasNext()) {
        String tag = in.next() == XMLStreamReader.START_ELEMENT ? in.getLocalName() : "";
        if (tag.equals("synapse")) {
          inputs = null;
        } else if (tag.equals("rsc_op") || tag.endsWith("_event")) {
          String id = in.getAttributeValue(null, "id");
          if (inputs != null) {
            inputs.add(id);
            continue;
          }
          inputs = new ArrayList<>();
          String owner = in.getAttributeValue(null, "operation_key").split("[_-]", 2)[0];
          operations.put(
              id,
              new Operation(
                  in.getAttributeValue(null, "operation"),
                  owner,
                  vms.get(owner),
                  tag.equals("rsc_op") ? in.getAttributeValue(null, "on_node") : null,
                  inputs));
        }
      }
    } catch (XMLStreamException e) {
      throw new IllegalArgumentException("the transition graph is not XML", e);
    }
  }

  /** Returns the name of the node where a VM starts or arrives. */
  Optional<String> destinationOf(String vm) {
    return operations.values().stream()
        .filter(
            each ->
                vm.equals(each.vm())
                    && (each.name().equals("start") || each.name().equals("migrate_from")))
        .map(Operation::node)
        .filter(Objects::nonNull)
        .findFirst();
  }

  boolean stops(String vm) {
    return operations.values().stream()
        .anyMatch(each -> vm.equals(each.vm()) && each.name().equals("stop"));
  }

  /** Returns the operations that wait for themselves, so that the cluster would never run them. */
  List<Operation> loops() {
    return operations.keySet().stream()
        .filter(id -> earlierThan(id).contains(id))
        .map(operations::get)
        .toList();
  }

  /** Returns whether all that nodes do for one VM waits for all that they do for another. */
  boolean orders(String first, String then) {
    List<String> awaited = realOperationsOf(first);
    List<String> waiting = realOperationsOf(then);
    return !awaited.isEmpty()
        && !waiting.isEmpty()
        && waiting.stream().allMatch(id -> earlierThan(id).containsAll(awaited));
  }

  private List<String> realOperationsOf(String vm) {
    return operations.entrySet().stream()
        .filter(
            each ->
                vm.equals(each.getValue().vm())
                    && each.getValue().node() != null
                    && !each.getValue().name().equals("monitor"))
        .map(Map.Entry::getKey)
        .toList();
  }

  private Set<String> earlierThan(String id) {
    return earlier.computeIfAbsent(
        id,
        unused -> {
          Set<String> seen = new HashSet<>();
          Deque<String> open = new ArrayDeque<>(requireNonNull(operations.get(id)).inputs());
          while (!open.isEmpty()) {
            String next = open.pop();
            if (operations.containsKey(next) && seen.add(next)) {
              open.addAll(operations.get(next).inputs());
            }
          }
          return seen;
        });
  }
}
