package dev.placecheck.btrplace;

import dev.placecheck.model.Case;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.scheduler.internal.OwnFile;
import java.util.HashMap;
import java.util.Map;
import org.btrplace.model.DefaultModel;
import org.btrplace.model.Element;
import org.btrplace.model.Mapping;
import org.btrplace.model.Model;
import org.btrplace.model.Node;
import org.btrplace.model.VM;
import org.jspecify.annotations.Nullable;

/** The initial state of a case as a BtrPlace model. An element's number is its position. */
final class Cluster {
  private final Case source;
  private final Model model;
  private final Map<Element, String> ids = new HashMap<>();
  private final Map<String, Node> nodes = new HashMap<>();
  private final Map<String, VM> vms = new HashMap<>();
  private final Resources resources;

  Cluster(Case source, ModelAttributes attributes) {
    this.source = source;
    model = new DefaultModel();
    resources = new Resources(model, source.nodes().size());
    Mapping mapping = model.getMapping();
    for (var described : source.nodes()) {
      Node node = model.newNode();
      nodes.put(described.id(), node);
      ids.put(node, described.id());
      if (described.state() == NodeState.ONLINE) {
        mapping.addOnlineNode(node);
      } else {
        mapping.addOfflineNode(node);
      }
      attributes.put(model.getAttributes(), node, described.attributes());
      described.capacity().forEach((name, amount) -> resources.setCapacity(node, name, amount));
    }
    for (Vm described : source.vms()) {
      VM vm = model.newVM();
      vms.put(described.id(), vm);
      ids.put(vm, described.id());
      place(vm, described);
      attributes.put(model.getAttributes(), vm, described.attributes());
      described.demand().forEach((name, amount) -> resources.setDemand(vm, name, amount));
    }
  }

  /** Takes the model that BtrPlace read from a file, whose numbers it keeps. */
  Cluster(Case source, Model model, OwnFile file) {
    this.source = source;
    this.model = model;
    resources = new Resources(model, source.nodes().size());
    file.nodes().forEach((id, number) -> nodes.put(id, new Node(number)));
    file.vms().forEach((id, number) -> vms.put(id, new VM(number)));
    nodes.forEach((id, node) -> ids.put(node, id));
    vms.forEach((id, vm) -> ids.put(vm, id));
  }

  Case source() {
    return source;
  }

  Model model() {
    return model;
  }

  Resources resources() {
    return resources;
  }

  VM vm(@Nullable String id) {
    return find(vms, id, "VM");
  }

  Node node(@Nullable String id) {
    return find(nodes, id, "node");
  }

  String id(VM vm) {
    return idOf(vm);
  }

  String id(Node node) {
    return idOf(node);
  }

  private String idOf(Element element) {
    String id = ids.get(element);
    if (id == null) {
      throw new UnsupportedCase("BtrPlace's plan brings in " + element + ", which the case lacks");
    }
    return id;
  }

  private void place(VM vm, Vm described) {
    Mapping mapping = model.getMapping();
    boolean placed =
        switch (described.state()) {
          case READY -> mapping.addReadyVM(vm);
          case RUNNING -> mapping.addRunningVM(vm, node(described.host()));
          case SLEEPING -> mapping.addSleepingVM(vm, node(described.host()));
          default ->
              throw new UnsupportedCase("BtrPlace's mapping has no " + described.state() + " VM");
        };
    if (!placed) {
      throw new UnsupportedCase("BtrPlace's mapping has no VM on an offline node");
    }
  }

  private static <T> T find(Map<String, T> elements, @Nullable String id, String kind) {
    T element = elements.get(id);
    if (element == null) {
      throw new IllegalArgumentException("'" + id + "' is not a " + kind);
    }
    return element;
  }
}
