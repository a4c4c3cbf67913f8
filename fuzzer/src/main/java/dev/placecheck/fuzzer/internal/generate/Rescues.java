package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.model.Case;
import dev.placecheck.oracle.internal.scenario.Forecast;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes scenarios in which a VM waits until an event lets it in, since most random events change
 * nothing. One instance serves one block, and gives each {@link Rescue} that the rule has about the
 * same share of it.
 */
final class Rescues {
  private static final int CLUSTERS_PER_STAGE = 4;
  private static final int SEARCHES_PER_CLUSTER = 2;

  /** A way that has failed this often waits as long as if it had given a scenario. */
  private static final int FAILURES_PER_TURN = 6;

  private final Map<String, Integer> turns = new HashMap<>();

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
      rescue(stage, cluster, ways).ifPresent(found::add);
    }
    return found;
  }

  private Optional<Case> rescue(Stage stage, Case cluster, List<Rescue> ways) {
    int searches = 0;
    for (Rescue way :
        stage.shuffled(ways).stream()
            .sorted(Comparator.comparing(way -> turns.getOrDefault(way.name(), 0)))
            .toList()) {
      if (way.searches() && ++searches > SEARCHES_PER_CLUSTER) {
        break;
      }
      Optional<Case> scenario =
          way.candidates()
              .apply(cluster)
              .filter(
                  candidate ->
                      Forecast.of(stage.rules(), candidate).wakes()
                          && stage.admit(candidate) != null)
              .findFirst();
      turns.merge(
          way.name(),
          scenario.isPresent() ? FAILURES_PER_TURN : way.searches() ? 1 : 0,
          Integer::sum);
      if (scenario.isPresent()) {
        return scenario;
      }
    }
    return Optional.empty();
  }
}
