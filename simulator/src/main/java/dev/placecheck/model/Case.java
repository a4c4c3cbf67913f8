package dev.placecheck.model;

import java.util.List;

/**
 * A cluster, a plan that reconfigures it, and the side constraints that the plan must respect.
 *
 * @param nodes the nodes before the plan starts
 * @param vms the VMs before the plan starts
 * @param plan the actions, in any order
 * @param constraints the side constraints; the core rules apply to every case
 */
public record Case(
    List<Node> nodes, List<Vm> vms, List<Action> plan, List<Constraint> constraints) {
  /** Copies the lists. */
  public Case {
    nodes = List.copyOf(nodes);
    vms = List.copyOf(vms);
    plan = List.copyOf(plan);
    constraints = List.copyOf(constraints);
  }

  /** Returns this case with another plan. */
  public Case withPlan(List<Action> actions) {
    return new Case(nodes, vms, actions, constraints);
  }

  /** Returns this case with other side constraints. */
  public Case withConstraints(List<Constraint> others) {
    return new Case(nodes, vms, plan, others);
  }
}
