package dev.placecheck.model;

import dev.placecheck.model.internal.Data;
import java.util.List;
import java.util.Map;

/**
 * A cluster, a plan that reconfigures it, and the side constraints that the plan must respect.
 *
 * @param nodes the nodes before the plan starts
 * @param vms the VMs before the plan starts
 * @param plan the actions, in any order
 * @param constraints the side constraints; the core rules apply to every case
 * @param attributes those of the cluster, by name, as JSON has them: a {@code Boolean}, {@code
 *     Long}, {@code String}, {@code List} or {@code Map}; one that is absent or empty may be left
 *     out
 * @param events those of a scenario, in order; a case that has some has no plan
 */
public record Case(
    List<Node> nodes,
    List<Vm> vms,
    List<Action> plan,
    List<Constraint> constraints,
    Map<String, Object> attributes,
    List<Event> events) {
  /** Makes one with no events. */
  public Case(
      List<Node> nodes,
      List<Vm> vms,
      List<Action> plan,
      List<Constraint> constraints,
      Map<String, Object> attributes) {
    this(nodes, vms, plan, constraints, attributes, List.of());
  }

  /** Makes one with no attributes. */
  public Case(List<Node> nodes, List<Vm> vms, List<Action> plan, List<Constraint> constraints) {
    this(nodes, vms, plan, constraints, Data.NONE);
  }

  /** Copies the lists. */
  public Case {
    attributes = Data.copyOf(attributes);
    nodes = List.copyOf(nodes);
    vms = List.copyOf(vms);
    plan = List.copyOf(plan);
    constraints = List.copyOf(constraints);
    events = List.copyOf(events);
  }

  /** Returns this case with another plan. */
  public Case withPlan(List<Action> actions) {
    return new Case(nodes, vms, actions, constraints, attributes, events);
  }

  /** Returns this case with other side constraints. */
  public Case withConstraints(List<Constraint> others) {
    return new Case(nodes, vms, plan, others, attributes, events);
  }

  /** Returns this case's cluster with other attributes. */
  public Case withAttributes(Map<String, Object> others) {
    return new Case(nodes, vms, plan, constraints, others, events);
  }

  /** Returns this case with other events. */
  public Case withEvents(List<Event> others) {
    return new Case(nodes, vms, plan, constraints, attributes, others);
  }

  /** Returns this case with other nodes and VMs. */
  public Case withCluster(List<Node> otherNodes, List<Vm> otherVms) {
    return new Case(otherNodes, otherVms, plan, constraints, attributes, events);
  }
}
