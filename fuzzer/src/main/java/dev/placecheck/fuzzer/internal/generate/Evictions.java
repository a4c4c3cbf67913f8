package dev.placecheck.fuzzer.internal.generate;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.model.Case;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.scenario.Victims;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes scenarios in which a VM must evict, and near misses of them: one change makes other victims
 * the better choice, or takes the right to evict away.
 */
final class Evictions {
  private static final int NEAR_MISSES = 6;

  private Evictions() {}

  static List<Case> on(Stage stage) {
    Case cluster =
        stage.blocked(stage.drawn().toCase()).map(blocked -> entitled(stage, blocked)).orElse(null);
    List<Case> found = new ArrayList<>();
    for (int round = 0; cluster != null && round <= NEAR_MISSES; round++) {
      ScenarioState state = ScenarioState.startOf(cluster);
      List<List<String>> options =
          stage.shuffled(
              Victims.options(stage.rules(), state, stage.vm()).values().stream()
                  .flatMap(List::stream)
                  .toList());
      if (options.isEmpty() || !stage.allowed(cluster).isEmpty()) {
        break;
      }
      // With a single option there is little to get wrong.
      if (options.size() > 1 || stage.dice().percent(30)) {
        found.add(cluster.withEvents(List.of(stage.submission())));
      }
      String node = requireNonNull(state.vm(options.get(0).get(0)).orElseThrow().host());
      Trial choice =
          stage
              .rules()
              .eviction(
                  state,
                  stage.vm(),
                  node,
                  options.get(0),
                  options.size() > 1 ? options.get(1) : List.of());
      boolean last = options.size() == 1 || round == NEAR_MISSES;
      int own = cluster.vms().size() - 1;
      Optional<Case> next =
          stage.overturned(choice, root -> last || !root.isOf(Attribute.Owner.VMS, own));
      if (last) {
        next.filter(unused -> stage.dice().percent(50))
            .ifPresent(other -> found.add(other.withEvents(List.of(stage.submission()))));
        break;
      }
      cluster = next.orElse(null);
    }
    return found;
  }

  /** Mostly lets the VM evict all the others. */
  private static Case entitled(Stage stage, Case cluster) {
    ScenarioState state = ScenarioState.startOf(cluster);
    List<String> running =
        cluster.vms().stream().filter(vm -> vm.host() != null).map(Vm::id).toList();
    String node = cluster.nodes().get(0).id();
    return stage.dice().percent(15)
            || stage.rules().objection(state, stage.vm(), node, running, List.of()).isEmpty()
        ? cluster
        : stage
            .overturned(
                stage.rules().eviction(state, stage.vm(), node, running, List.of()), any -> true)
            .orElse(cluster);
  }
}
