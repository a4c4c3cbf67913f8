package dev.placecheck.scheduler.internal;

import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.scheduler.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Moves a scenario's state along with what a scheduler decided. */
public final class Decisions {
  private Decisions() {}

  /**
   * Returns whether its VM waits, its node is there and its victims are on that node. A VM is
   * placed last of all that is done for it.
   */
  public static boolean mayComeNext(ScenarioState state, Decision decision, List<Decision> left) {
    return state.waiting().contains(decision.vm())
        && state.node(decision.node()).isPresent()
        && state.vmsOn(decision.node()).containsAll(decision.victims())
        && (decision.kind() != Decision.Kind.PLACE
            || left.stream()
                .noneMatch(
                    other -> other.kind() != decision.kind() && other.vm().equals(decision.vm())));
  }

  public static ScenarioState after(ScenarioState state, Decision decision) {
    return decision.kind() == Decision.Kind.PLACE
        ? state.placed(decision.vm(), decision.node())
        : state.without(decision.victims());
  }

  /**
   * Returns the state after decisions that come in any order, or nothing if no order is possible.
   */
  public static Optional<ScenarioState> afterAll(ScenarioState before, List<Decision> decisions) {
    List<Decision> left = new ArrayList<>(decisions);
    ScenarioState state = before;
    while (!left.isEmpty()) {
      ScenarioState now = state;
      Optional<Decision> next =
          left.stream().filter(one -> mayComeNext(now, one, left)).findFirst();
      if (next.isEmpty()) {
        return Optional.empty();
      }
      left.remove(next.get());
      state = after(state, next.get());
    }
    return Optional.of(state);
  }
}
