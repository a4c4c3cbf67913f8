package dev.placecheck.scheduler.reference.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** A choice of node, as a position for the search and as one boolean a node for the rules. */
record Placement(IntVar index, Map<String, BoolVar> byNode) {
  static Placement fixed(Model model, List<String> nodes, String host) {
    Map<String, BoolVar> byNode = new HashMap<>();
    nodes.forEach(node -> byNode.put(node, model.boolVar(node.equals(host))));
    return new Placement(model.intVar(nodes.indexOf(host)), byNode);
  }

  static Placement open(Model model, Logic logic, List<String> nodes) {
    logic.require(!nodes.isEmpty());
    IntVar index = model.intVar(0, Math.max(0, nodes.size() - 1), false);
    Map<String, BoolVar> byNode = new HashMap<>();
    for (int i = 0; i < nodes.size(); i++) {
      byNode.put(nodes.get(i), logic.equal(index, model.intVar(i)));
    }
    return new Placement(index, byNode);
  }

  BoolVar on(String node) {
    return Objects.requireNonNull(byNode.get(node), node);
  }
}
