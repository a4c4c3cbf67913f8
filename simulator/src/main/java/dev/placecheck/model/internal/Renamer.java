package dev.placecheck.model.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Event;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a case's nodes and VMs other ids. */
public final class Renamer {
  private final Map<String, String> ids;

  private Renamer(Map<String, String> ids) {
    this.ids = ids;
  }

  /** Gives them awkward ids, which are as legal as the generator's plain ones. */
  public static Case awkward(Case source) {
    Map<String, String> ids = new HashMap<>();
    Stream.concat(source.nodes().stream().map(Node::id), source.vms().stream().map(Vm::id))
        .forEach(
            id -> ids.put(id, (ids.size() % 2 == 0 ? "é \"x\", " : "É \"X\", ") + ids.size() / 2));
    return renamed(source, ids);
  }

  public static Case renamed(Case source, Map<String, String> ids) {
    Renamer names = new Renamer(ids);
    return new Case(
        source.nodes().stream()
            .map(
                node ->
                    new Node(names.id(node.id()), node.state(), node.capacity(), node.attributes()))
            .toList(),
        source.vms().stream()
            .map(
                vm ->
                    new Vm(
                        names.id(vm.id()),
                        vm.state(),
                        names.idOrNull(vm.host()),
                        vm.demand(),
                        vm.attributes()))
            .toList(),
        source.plan().stream().map(names::action).toList(),
        source.constraints().stream()
            .map(use -> new Constraint(use.name(), use.restriction(), names.values(use.args())))
            .toList(),
        source.attributes(),
        source.events().stream()
            .map(
                event ->
                    new Event(
                        event.kind(),
                        names.idOrNull(event.vm()),
                        names.idOrNull(event.node()),
                        event.name(),
                        event.value()))
            .toList());
  }

  private Action action(Action action) {
    return new Action(
        action.kind(),
        id(action.subject()),
        idOrNull(action.to()),
        action.resource(),
        action.amount(),
        action.start(),
        action.end(),
        action.after(),
        action.attributes());
  }

  private List<Object> values(List<?> values) {
    return values.stream().map(this::value).toList();
  }

  private Object value(Object value) {
    return value instanceof List<?> list
        ? values(list)
        : value instanceof String text ? id(text) : value;
  }

  /** The names of resources stay. */
  private String id(String old) {
    return ids.getOrDefault(old, old);
  }

  private @Nullable String idOrNull(@Nullable String old) {
    return old == null ? null : id(old);
  }
}
