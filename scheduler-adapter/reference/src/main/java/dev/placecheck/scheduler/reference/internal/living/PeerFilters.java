package dev.placecheck.scheduler.reference.internal.living;

import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.Data;
import dev.placecheck.scheduler.reference.internal.Admission;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a VM asks of the VMs around a node, and they of it. */
record PeerFilters(Case cluster, Vm vm, Node node) {
  private static @Nullable Object domain(Node any, Map<String, Object> term) {
    return Selectors.map(any.attributes(), "labels").get(Selectors.text(term, "topologyKey", ""));
  }

  private Stream<Vm> on(Stream<Node> nodes) {
    return nodes.flatMap(
        host -> cluster.vms().stream().filter(other -> host.id().equals(other.host())));
  }

  private Stream<Vm> near(Map<String, Object> term) {
    return on(
        cluster.nodes().stream()
            .filter(
                other ->
                    domain(node, term) != null
                        && Objects.equals(domain(other, term), domain(node, term))));
  }

  private boolean selects(Vm owner, Map<String, Object> term, Vm other) {
    String space = Selectors.namespace(other);
    Map<String, Object> labels =
        Admission.records(cluster.attributes(), "namespaces")
            .filter(each -> each.containsValue(space))
            .map(each -> Selectors.map(each, "labels"))
            .findAny()
            .orElse(Data.NONE);
    List<Object> listed = Admission.items(term, "namespaces");
    boolean unsaid = listed.isEmpty() && !term.containsKey("namespaceSelector");
    return Selectors.selects(owner, term, other)
        && (unsaid
            ? space.equals(Selectors.namespace(owner))
            : listed.contains(space)
                || Selectors.matches(
                    term.get("namespaceSelector"),
                    Data.with(labels, "kubernetes.io/metadata.name", space)));
  }

  boolean keepsAffinities() {
    List<Map<String, Object>> wanted = Admission.records(vm.attributes(), "podAffinity").toList();
    boolean mayBeFirst = wanted.stream().allMatch(term -> selects(vm, term, vm));
    return wanted.stream()
            .allMatch(
                term ->
                    near(term).anyMatch(other -> selects(vm, term, other))
                        || (mayBeFirst
                            && domain(node, term) != null
                            && on(cluster.nodes().stream())
                                .noneMatch(other -> selects(vm, term, other))))
        && Admission.records(vm.attributes(), "podAntiAffinity")
            .noneMatch(term -> near(term).anyMatch(other -> selects(vm, term, other)))
        && on(cluster.nodes().stream())
            .noneMatch(
                other ->
                    Admission.records(other.attributes(), "podAntiAffinity")
                        .anyMatch(
                            term ->
                                selects(other, term, vm) && near(term).anyMatch(other::equals)));
  }

  boolean keepsSpreads() {
    List<Map<String, Object>> hard =
        Admission.records(vm.attributes(), "topologySpreadConstraints")
            .filter(each -> each.containsValue("DoNotSchedule"))
            .toList();
    Predicate<Node> hasKeys = any -> hard.stream().allMatch(each -> domain(any, each) != null);
    return hasKeys.test(node)
        && hard.stream()
            .allMatch(each -> keepsSkew(each, cluster.nodes().stream().filter(hasKeys)));
  }

  private boolean keepsSkew(Map<String, Object> spread, Stream<Node> keyed) {
    Predicate<Vm> counts =
        other ->
            Selectors.namespace(other).equals(Selectors.namespace(vm))
                && Selectors.selects(vm, spread, other)
                && !cluster.events().contains(Event.of(EventKind.STOP, other.id()));
    Map<Object, Long> byDomain = new HashMap<>();
    keyed
        .filter(
            other ->
                Objects.equals(spread.get("nodeAffinityPolicy"), "Ignore")
                    || NodeFilters.selects(vm, other))
        .filter(
            other ->
                !Objects.equals(spread.get("nodeTaintsPolicy"), "Honor")
                    || NodeFilters.toleratesTaints(vm, other))
        .forEach(
            other ->
                byDomain.merge(
                    domain(other, spread), on(Stream.of(other)).filter(counts).count(), Long::sum));
    long fewest =
        byDomain.size() < Math.max(1, Admission.number(spread, "minDomains"))
            ? 0
            : Collections.min(byDomain.values());
    return byDomain.getOrDefault(domain(node, spread), 0L) + (counts.test(vm) ? 1 : 0) - fewest
        <= Admission.number(spread, "maxSkew");
  }
}
