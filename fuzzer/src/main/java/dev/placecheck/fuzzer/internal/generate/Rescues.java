package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.model.Case;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Makes scenarios in which a VM waits until an event lets it in, since most random events change
 * nothing. One instance serves one block. It first searches for scenarios, then varies those of the
 * rarest ways, so that each {@link Rescue} gets about the same share.
 */
final class Rescues {
  private static final int CLUSTERS_PER_STAGE = 4;
  private static final int SEARCHES_PER_CLUSTER = 4;
  private static final int SCENARIOS_PER_CLUSTER = 3;

  /** A way that has failed this often waits as long as if it had given a scenario. */
  private static final int FAILURES_PER_TURN = 3;

  private static final int SEARCHED_PER_BLOCK = 22;
  private static final int MUTATIONS_PER_VARIANT = 6;
  private static final int MOST_SEARCHED_OF_A_WAY = 4;

  /** A rule with few ways must still fill its block. */
  private static final int SURPLUS_LET_THROUGH = 4;

  private final Map<String, Integer> turns = new HashMap<>();

  /**
   * By way, its failures since it last gave a scenario. One that the rule does not have is tried
   * less and less.
   */
  private final Map<String, Integer> failures = new HashMap<>();

  private final Map<String, List<Plot>> plots = new TreeMap<>();

  private int surplus;

  boolean hasSearchedEnough() {
    return plots.values().stream().mapToInt(List::size).sum() >= SEARCHED_PER_BLOCK;
  }

  /** Returns a neighbour of a scenario of the way that has the fewest. */
  Plot variant(Dice dice) {
    List<Plot> fewest = Collections.min(plots.values(), Comparator.comparingInt(List::size));
    Plot from = dice.oneOf(fewest);
    Case scenario = from.scenario();
    for (int tries = 0; tries < MUTATIONS_PER_VARIANT; tries++) {
      Case other = from.stage().mutated(scenario);
      scenario = !other.equals(scenario) && from.stage().wakes(other) ? other : scenario;
    }
    fewest.add(new Plot(from.stage(), scenario));
    return fewest.get(fewest.size() - 1);
  }

  List<Case> on(Stage stage) {
    List<Rescue> ways = Rescue.all(stage);
    List<Case> found = new ArrayList<>();
    Case cluster = stage.drawn().toCase();
    for (int round = 0; round < CLUSTERS_PER_STAGE; round++) {
      // A VM that only just has to wait is the one that a single event can help.
      Optional<Case> opened =
          stage.allowed(cluster).isEmpty()
              ? stage.crossed(cluster, stage.dice().oneOf(cluster.nodes()).id(), any -> true)
              : Optional.empty();
      Optional<Case> blocked =
          round > 0 && opened.isEmpty() ? Optional.empty() : stage.blocked(opened.orElse(cluster));
      if (blocked.isEmpty()) {
        break;
      }
      cluster = blocked.get();
      found.addAll(rescue(stage, cluster, ways));
    }
    return found;
  }

  private List<Case> rescue(Stage stage, Case cluster, List<Rescue> ways) {
    List<Case> found = new ArrayList<>();
    int searches = 0;
    for (Rescue way :
        stage.shuffled(ways).stream()
            .sorted(Comparator.comparing(way -> turns.getOrDefault(way.name(), 0)))
            .toList()) {
      if (found.size() == SCENARIOS_PER_CLUSTER
          || (way.searches() && ++searches > SEARCHES_PER_CLUSTER)) {
        break;
      }
      if (plots.getOrDefault(way.name(), List.of()).size() >= MOST_SEARCHED_OF_A_WAY
          && ++surplus % SURPLUS_LET_THROUGH != 0) {
        continue;
      }
      Optional<Case> scenario = way.candidates().apply(cluster).filter(stage::wakes).findFirst();
      int failed = failures.merge(way.name(), 1, Integer::sum);
      turns.merge(
          way.name(),
          scenario.isPresent()
              ? FAILURES_PER_TURN
              : way.searches() ? 1 + failed / FAILURES_PER_TURN : 0,
          Integer::sum);
      if (scenario.isPresent()) {
        failures.remove(way.name());
        found.add(scenario.get());
        plots
            .computeIfAbsent(way.name(), unused -> new ArrayList<>())
            .add(new Plot(stage, scenario.get()));
      }
    }
    return found;
  }
}
