package example;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Stands for your own scheduler: a Choco model that gives each VM a node. */
final class Placer {
  private final Model model = new Model();
  private final List<String> nodes;
  private final Map<String, IntVar> hosts = new HashMap<>();

  Placer(List<String> nodes) {
    this.nodes = nodes;
  }

  void place(String vm) {
    hosts.put(vm, model.intVar(vm, 0, nodes.size() - 1, false));
  }

  void pin(String vm, String node) {
    model.arithm(hosts.get(vm), "=", nodes.indexOf(node)).post();
  }

  void ban(String vm, List<String> banned) {
    if (hosts.containsKey(vm)) {
      banned.forEach(node -> model.arithm(hosts.get(vm), "!=", nodes.indexOf(node)).post());
    }
  }

  void spread(List<String> vms) {
    IntVar[] placed =
        vms.stream().filter(hosts::containsKey).map(hosts::get).toArray(IntVar[]::new);
    if (placed.length > 1) {
      model.allDifferent(placed).post();
    }
  }

  boolean solve() {
    return model.getSolver().solve();
  }
}
