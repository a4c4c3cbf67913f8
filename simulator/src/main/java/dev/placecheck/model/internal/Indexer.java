package dev.placecheck.model.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Turns the names of a well-formed case into positions. */
public final class Indexer {
  private final Case source;
  private final Map<String, Integer> nodes = new HashMap<>();
  private final Map<String, Integer> vms = new HashMap<>();
  private final List<String> resources;

  /**
   * Takes the resources that only the constraints name as well, which the case alone cannot tell.
   */
  public Indexer(Case source, Collection<String> constraintResources) {
    this.source = source;
    Set<String> named = new TreeSet<>(constraintResources);
    for (Node node : source.nodes()) {
      nodes.put(node.id(), nodes.size());
      named.addAll(node.capacity().keySet());
    }
    for (Vm vm : source.vms()) {
      vms.put(vm.id(), vms.size());
      named.addAll(vm.demand().keySet());
    }
    for (Action action : source.plan()) {
      if (action.resource() != null) {
        named.add(action.resource());
      }
    }
    for (Event event : source.events()) {
      if (event.kind() == EventKind.RESIZE) {
        named.add(event.name());
      }
    }
    resources = List.copyOf(named);
  }

  public int node(@Nullable String id) {
    return nodes.getOrDefault(id, Schedule.NONE);
  }

  public int vm(String id) {
    return vms.getOrDefault(id, Schedule.NONE);
  }

  public int resource(@Nullable String name) {
    return name == null ? Schedule.NONE : Collections.binarySearch(resources, name);
  }

  public Schedule schedule() {
    List<NodeSetup> nodeSetups = new ArrayList<>();
    for (Node node : source.nodes()) {
      nodeSetups.add(
          new NodeSetup(
              node.id(),
              node.state(),
              amounts(node.capacity(), NodeSetup.UNLIMITED),
              node.attributes()));
    }
    List<VmSetup> vmSetups = new ArrayList<>();
    for (Vm vm : source.vms()) {
      vmSetups.add(
          new VmSetup(
              vm.id(), vm.state(), node(vm.host()), amounts(vm.demand(), 0), vm.attributes()));
    }
    List<Step> steps = new ArrayList<>();
    for (Action action : source.plan()) {
      int subject = action.kind().onNode() ? node(action.subject()) : vm(action.subject());
      steps.add(
          new Step(
              action.kind(),
              subject,
              node(action.to()),
              resource(action.resource()),
              action.amount(),
              action.start(),
              action.end(),
              action.attributes()));
    }
    return new Schedule(
        resources, nodeSetups, vmSetups, steps, source.attributes(), source.events());
  }

  private LongList amounts(Map<String, Long> byName, long missing) {
    long[] amounts = new long[resources.size()];
    for (int r = 0; r < amounts.length; r++) {
      amounts[r] = byName.getOrDefault(resources.get(r), missing);
    }
    return LongList.of(amounts);
  }
}
