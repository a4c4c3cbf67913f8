package dev.placecheck.oracle.internal.scenario;

import dev.placecheck.model.Node;
import dev.placecheck.model.internal.ScenarioState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the ways to make room for a VM by eviction. */
public final class Victims {
  /** Every subset of them is tried. */
  private static final int MOST_ON_A_NODE = 10;

  private Victims() {}

  /**
   * Returns, by node, each set of victims that the rules let a VM evict, after which it fits, and
   * of which none can be spared. A node counts only if the VM also fits there once all that it may
   * evict are gone, since schedulers start from that.
   */
  public static Map<String, List<List<String>>> options(
      ScenarioRules rules, ScenarioState state, String vm) {
    Map<String, List<List<String>>> options = new LinkedHashMap<>();
    for (Node each : rules.speakOfEvictions() ? state.now().nodes() : List.<Node>of()) {
      String node = each.id();
      Predicate<List<String>> permitted =
          victims -> rules.objection(state, vm, node, victims, List.of()).isEmpty();
      Predicate<List<String>> enough =
          victims -> rules.fit(state.without(victims), vm, node) == ScenarioRules.Fit.ALLOWED;
      List<String> weak =
          state.vmsOn(node).stream().filter(other -> permitted.test(List.of(other))).toList();
      if (!weak.isEmpty() && weak.size() <= MOST_ON_A_NODE && enough.test(weak)) {
        List<List<String>> found = new ArrayList<>();
        for (int bits = 1; bits < 1 << weak.size(); bits++) {
          BitSet chosen = BitSet.valueOf(new long[] {bits});
          List<String> victims = chosen.stream().mapToObj(weak::get).toList();
          if (found.stream().noneMatch(victims::containsAll)
              && enough.and(permitted).test(victims)) {
            found.add(victims);
          }
        }
        if (!found.isEmpty()) {
          options.put(node, found);
        }
      }
    }
    return options;
  }
}
