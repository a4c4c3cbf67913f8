package dev.placecheck.oracle.internal;

import static java.util.stream.Collectors.toSet;

import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.oracle.internal.PlainEvaluator.SpecError;
import dev.placecheck.oracle.internal.PlainState.PlainVm;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The built-in functions, each by a scan of the whole case. */
final class PlainFunctions {
  /** The pairs of a node and a resource that are out of the capacity rule. */
  final Set<List<Object>> lifted = new HashSet<>();

  private final Case value;

  PlainFunctions(Case value) {
    this.value = value;
  }

  Object call(FunctionSignature function, List<Object> args, PlainState state) {
    Object first = args.get(0);
    PlainVm vm = state.vms.get(first);
    return switch (function.name()) {
      case "vmState" -> vm.state;
      case "nodeState" -> defined(state.nodeState.get(first));
      case "hosts" -> vm.activeOn;
      case "host" -> vm.host;
      case "active" -> vms(state, other -> other.activeOn.contains(first));
      case "running" ->
          vms(state, other -> other.activeOn.contains(first) && other.state.equals("running"));
      case "hosted" ->
          vms(
              state,
              other ->
                  other.activeOn.contains(first)
                      || (!first.equals(PlainState.NONE) && other.image.equals(first)));
      case "colocated" -> vms(state, other -> !Collections.disjoint(other.activeOn, vm.activeOn));
      case "vmsOn" -> vms(state, other -> !Collections.disjoint(other.activeOn, (Set<?>) first));
      case "nodesOf" ->
          members(first).flatMap(id -> state.vms.get(id).activeOn.stream()).collect(toSet());
      case "usage" ->
          members(first)
              .mapToLong(id -> state.vms.get(id).demand.getOrDefault(args.get(1), 0L))
              .sum();
      case "cons" -> vm.demand.getOrDefault(args.get(1), 0L);
      case "limited" -> capacities(first).containsKey(args.get(1));
      case "capa" -> defined(capacities(first).get(args.get(1)));
      case "lifted" -> lifted.contains(args);
      case "stopping" -> false;
      case "actions" ->
          actions(first, kind -> kind.onNode() == (function.parameters().get(0) == Scalar.NODE));
      case "migrations" -> actions(first, kind -> kind == ActionKind.MIGRATE);
      case "stateChanges" ->
          actions(
              first,
              kind -> !kind.onNode() && kind != ActionKind.MIGRATE && kind != ActionKind.ALLOCATE);
      case "kind" -> ((Action) first).kind().toString();
      case "before" -> ((Action) first).end() <= ((Action) args.get(1)).start();
      case "begin" -> ((Action) first).start();
      case "end" -> ((Action) first).end();
      default -> throw new AssertionError("No plain version of " + function.name());
    };
  }

  private static Set<String> vms(PlainState state, Predicate<PlainVm> wanted) {
    return state.vms.keySet().stream()
        .filter(id -> wanted.test(state.vms.get(id)))
        .collect(toSet());
  }

  private Map<String, Long> capacities(Object node) {
    return value.nodes().stream()
        .filter(each -> each.id().equals(node))
        .map(each -> each.capacity())
        .findAny()
        .orElse(Map.of());
  }

  private Set<Action> actions(Object subjects, Predicate<ActionKind> wanted) {
    Set<?> ids = subjects instanceof Set<?> many ? many : Set.of(subjects);
    return value.plan().stream()
        .filter(action -> ids.contains(action.subject()) && wanted.test(action.kind()))
        .collect(toSet());
  }

  private static Stream<String> members(Object set) {
    return ((Set<?>) set).stream().map(String.class::cast);
  }

  private static Object defined(Object result) {
    if (result == null) {
      throw new SpecError();
    }
    return result;
  }
}
