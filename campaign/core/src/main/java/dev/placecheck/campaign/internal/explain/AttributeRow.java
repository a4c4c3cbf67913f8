package dev.placecheck.campaign.internal.explain;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.internal.Data;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One attribute of a case, as it is shown under the chart.
 *
 * @param owner a node, a VM, an action or the cluster
 */
public record AttributeRow(String owner, String name, String value) {
  private static final int MOST_OWNERS = 12;

  /** Returns all of a small case, and of a larger one those of the VMs and nodes in its plan. */
  public static List<AttributeRow> of(Case shown) {
    boolean small = shown.nodes().size() + shown.vms().size() <= MOST_OWNERS;
    List<Action> plan = shown.plan().subList(0, Math.min(shown.plan().size(), MOST_OWNERS));
    Set<String> inPlan = new HashSet<>();
    plan.forEach(action -> inPlan.addAll(Arrays.asList(action.subject(), action.to())));
    shown.events().forEach(event -> inPlan.addAll(Arrays.asList(event.vm(), event.node())));
    List<AttributeRow> rows = new ArrayList<>();
    add(rows, "cluster", shown.attributes());
    shown.nodes().stream()
        .filter(node -> small || inPlan.contains(node.id()))
        .forEach(
            node ->
                add(
                    rows,
                    node.id(),
                    withAmounts(shown, node.attributes(), "capacity", node.capacity())));
    shown.vms().stream()
        .filter(vm -> small || inPlan.contains(vm.id()))
        .forEach(
            vm -> add(rows, vm.id(), withAmounts(shown, vm.attributes(), "demand", vm.demand())));
    plan.forEach(action -> add(rows, action.kind() + " " + action.subject(), action.attributes()));
    for (int i = 0; i < shown.events().size(); i++) {
      Event event = shown.events().get(i);
      if (event.kind() == EventKind.SET) {
        rows.add(
            new AttributeRow(
                "event " + (i + 1),
                requireNonNull(event.name()),
                event.value() == null ? "none" : Data.text(event.value())));
      }
    }
    return rows;
  }

  /** A plan's sentence has the amounts that matter, and a scenario's does not. */
  private static Map<String, Object> withAmounts(
      Case shown, Map<String, Object> attributes, String name, Map<String, Long> amounts) {
    return shown.events().isEmpty() || amounts.isEmpty()
        ? attributes
        : Data.with(attributes, name, amounts);
  }

  private static void add(List<AttributeRow> rows, String owner, Map<String, Object> values) {
    values.forEach((name, value) -> rows.add(new AttributeRow(owner, name, Data.text(value))));
  }
}
