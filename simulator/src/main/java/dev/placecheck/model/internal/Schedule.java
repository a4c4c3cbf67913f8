package dev.placecheck.model.internal;

import dev.placecheck.model.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A cluster and its plan, with positions in place of names. The lists are never changed, so
 * variants share them. Only this record and its parts copy themselves field by field, so that no
 * edit can lose a field.
 *
 * @param resources in alphabetical order
 * @param events those of a scenario. They keep their names, since VMs and nodes come and go in it
 */
public record Schedule(
    List<String> resources,
    List<NodeSetup> nodes,
    List<VmSetup> vms,
    List<Step> steps,
    Map<String, Object> attributes,
    List<Event> events) {
  /** The position of no node, resource or step. */
  public static final int NONE = -1;

  public static Schedule empty(List<String> resources) {
    return new Schedule(resources, List.of(), List.of(), List.of());
  }

  public Schedule withResources(List<String> others) {
    return new Schedule(others, nodes, vms, steps, attributes, events);
  }

  public Schedule withNode(int position, NodeSetup node) {
    return withNodes(replace(nodes, position, node));
  }

  public Schedule withNodes(List<NodeSetup> others) {
    return new Schedule(resources, others, vms, steps, attributes, events);
  }

  public Schedule withVm(int position, VmSetup vm) {
    return withVms(replace(vms, position, vm));
  }

  public Schedule withVms(List<VmSetup> others) {
    return new Schedule(resources, nodes, others, steps, attributes, events);
  }

  public Schedule withSteps(List<Step> others) {
    return new Schedule(resources, nodes, vms, others, attributes, events);
  }

  /**
   * Replaces the step at a position, or adds it if the position is {@link #NONE}.
   *
   * @param step null to leave no step there
   */
  public Schedule withStep(int position, @Nullable Step step) {
    List<Step> copy = new ArrayList<>(steps);
    if (position != NONE) {
      copy.remove(position);
    }
    if (step != null) {
      copy.add(position == NONE ? copy.size() : position, step);
    }
    return withSteps(copy);
  }

  public Schedule mapNodes(UnaryOperator<NodeSetup> change) {
    return withNodes(nodes.stream().map(change).toList());
  }

  public Schedule mapVms(UnaryOperator<VmSetup> change) {
    return withVms(vms.stream().map(change).toList());
  }

  public Schedule mapSteps(UnaryOperator<Step> change) {
    return withSteps(steps.stream().map(change).toList());
  }

  /** Returns the position of the VM's action, allocations aside, or {@link #NONE}. */
  public int stepOfVm(int vm) {
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i).subject() == vm && steps.get(i).movesVm()) {
        return i;
      }
    }
    return NONE;
  }

  /** Returns the position of the node's action, or {@link #NONE}. */
  public int stepOfNode(int node) {
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i).subject() == node && steps.get(i).kind().onNode()) {
        return i;
      }
    }
    return NONE;
  }

  /** Returns the tick at which the last action ends. */
  public long lastTick() {
    long last = 0;
    for (Step step : steps) {
      last = Math.max(last, step.end());
    }
    return last;
  }

  public static <T> List<T> replace(List<T> list, int position, T value) {
    List<T> copy = new ArrayList<>(list);
    copy.set(position, value);
    return copy;
  }

  public Schedule(
      List<String> resources, List<NodeSetup> nodes, List<VmSetup> vms, List<Step> steps) {
    this(resources, nodes, vms, steps, Data.NONE, List.of());
  }

  public Schedule withAttributes(Map<String, Object> others) {
    return new Schedule(resources, nodes, vms, steps, Data.copyOf(others), events);
  }

  public Schedule withEvents(List<Event> others) {
    return new Schedule(resources, nodes, vms, steps, attributes, List.copyOf(others));
  }

  public Schedule mapEvents(UnaryOperator<Event> change) {
    return events.isEmpty() ? this : withEvents(events.stream().map(change).toList());
  }

  public boolean isScenario() {
    return !events.isEmpty();
  }
}
