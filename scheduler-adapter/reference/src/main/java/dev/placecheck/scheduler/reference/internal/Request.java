package dev.placecheck.scheduler.reference.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.scheduler.Goal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.chocosolver.solver.variables.IntVar;

/**
 * What the model is built from, whether or not the plan is then pinned.
 *
 * @param problem the cluster and the constraints
 * @param goal the final states and the durations
 * @param resizes in the order in which they take effect
 * @param horizon the last tick at which an action may end
 */
public record Request(Case problem, Goal goal, List<Resize> resizes, int horizon) {
  /** The largest tick or quantity: Choco's own bound, under which a hundred values can be added. */
  public static final int MAX_VALUE = IntVar.MAX_INT_BOUND;

  /** Asks for a case's own plan, which is still to be pinned. */
  public static Request pinned(Case problem, Goal goal) {
    List<Resize> resizes =
        allocations(problem.plan()).stream()
            .map(
                a ->
                    new Resize(
                        a.subject(),
                        Objects.requireNonNull(a.resource()),
                        a.amount(),
                        a.end() - a.start()))
            .toList();
    long last = problem.plan().stream().mapToLong(Action::end).max().orElse(0);
    return new Request(problem, goal, resizes, (int) Math.min(Math.max(1, last), MAX_VALUE));
  }

  /**
   * Asks for any plan. Closing the gaps of a valid plan keeps it valid, so the horizon need only
   * let every action run alone.
   */
  public static Request free(Case problem, Goal goal, List<Resize> resizes) {
    long total =
        Stream.concat(
                problem.vms().stream().map(vm -> duration(goal.vmDurations(), vm.id())),
                problem.nodes().stream().map(node -> duration(goal.nodeDurations(), node.id())))
            .mapToLong(ticks -> Math.min(ticks, MAX_VALUE))
            .sum();
    return new Request(problem, goal, resizes, (int) Math.min(total, MAX_VALUE));
  }

  /** Returns a plan's allocations, in the order in which they take effect. */
  public static List<Action> allocations(List<Action> plan) {
    return plan.stream()
        .filter(action -> action.kind() == ActionKind.ALLOCATE)
        .sorted(Comparator.comparingLong(Action::start).thenComparingLong(Action::end))
        .toList();
  }

  static long duration(Map<String, Long> durations, String id) {
    return durations.getOrDefault(id, 1L);
  }
}
