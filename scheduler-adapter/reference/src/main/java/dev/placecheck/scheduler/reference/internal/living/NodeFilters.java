package dev.placecheck.scheduler.reference.internal.living;

import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.Data;
import dev.placecheck.scheduler.reference.internal.Admission;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a VM asks of a node itself. */
final class NodeFilters {
  private static final Map<String, Object> CORDON =
      Map.of("key", "node.kubernetes.io/unschedulable", "effect", "NoSchedule");

  private NodeFilters() {}

  static boolean toleratesTaints(Vm vm, Node node) {
    return Admission.records(node.attributes(), "taints")
        .filter(taint -> !taint.containsValue("PreferNoSchedule"))
        .allMatch(taint -> tolerates(vm, taint));
  }

  static boolean toleratesCordon(Vm vm, Node node) {
    return !Objects.equals(node.attributes().get("unschedulable"), true) || tolerates(vm, CORDON);
  }

  private static boolean tolerates(Vm vm, Map<String, Object> taint) {
    return Admission.records(vm.attributes(), "tolerations")
        .anyMatch(
            own ->
                (Selectors.text(own, "key", "").isEmpty()
                        || Objects.equals(own.get("key"), taint.get("key")))
                    && (own.containsValue("Exists")
                        || Selectors.text(own, "value", "")
                            .equals(Selectors.text(taint, "value", "")))
                    && (!own.containsKey("effect")
                        || Objects.equals(own.get("effect"), taint.get("effect"))));
  }

  static boolean selects(Vm vm, Node node) {
    Map<String, Object> labels = Selectors.map(node.attributes(), "labels");
    Map<String, Object> fields =
        Data.with(Data.NONE, "metadata.name", node.attributes().get("nodeName"));
    List<Map<String, Object>> terms =
        Admission.records(vm.attributes(), "nodeSelectorTerms").toList();
    return labels.entrySet().containsAll(Selectors.map(vm.attributes(), "nodeSelector").entrySet())
        && (terms.isEmpty()
            || terms.stream()
                .anyMatch(
                    term ->
                        term.values().stream()
                                .anyMatch(requirements -> !Data.list(requirements).isEmpty())
                            && Admission.records(term, "matchExpressions")
                                .allMatch(each -> Selectors.meets(each, labels))
                            && Admission.records(term, "matchFields")
                                .allMatch(each -> Selectors.meets(each, fields))));
  }

  static boolean hasRoom(Case cluster, Vm vm, Node node) {
    return node.state() == NodeState.ONLINE
        && node.capacity().entrySet().stream()
            .allMatch(
                capacity ->
                    cluster.vms().stream()
                            .filter(
                                other ->
                                    other.id().equals(vm.id()) || node.id().equals(other.host()))
                            .map(other -> other.demand().getOrDefault(capacity.getKey(), 0L))
                            .reduce(0L, Long::sum)
                        <= capacity.getValue());
  }
}
