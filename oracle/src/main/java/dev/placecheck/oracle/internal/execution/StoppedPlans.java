package dev.placecheck.oracle.internal.execution;

import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a stop can leave behind.
 *
 * @param broken the continuous rules that a stopped state breaks, though the plan as timed does not
 * @param warnings the discrete constraints that hold before and after the plan, but not in a
 *     stopped state
 * @param sampled the discrete constraints that were not explored completely, and showed no lapse
 */
public record StoppedPlans(
    StateCount states, List<Lapse> broken, List<Lapse> warnings, List<Use> sampled) {
  /**
   * A rule that fails in a stopped state.
   *
   * @param done the positions of the fewest actions found that leave such a state
   */
  public record Lapse(Use use, List<Integer> done) {}

  /**
   * Stopped states are reachable ones too, so a continuous rule that survived late actions needs no
   * second look.
   */
  public static StoppedPlans explore(
      Oracle oracle, DeclaredPlan plan, LateActions late, Effort effort) {
    Corner corner = new Corner(plan);
    List<Lapse> broken = new ArrayList<>();
    for (MissingDependency missing : late.missing()) {
      lapse(missing.use(), Search.run(corner, missing.use(), true, effort)).ifPresent(broken::add);
    }
    Trial trial = plan.trial();
    Set<Use> excused = new HashSet<>(late.leftOut());
    late.asPlanned().forEach(violation -> excused.add(violation.use()));
    List<Lapse> warnings = new ArrayList<>();
    List<Use> sampled = new ArrayList<>();
    for (Use use : new LinkedHashSet<>(trial.uses())) {
      if (use.rule().restriction() == Restriction.DISCRETE && !excused.contains(use)) {
        Search search = Search.run(corner, use, true, effort);
        Optional<Lapse> lapse = lapse(use, search);
        // With no action done, it did not hold before the plan either.
        lapse.filter(found -> !found.done().isEmpty()).ifPresent(warnings::add);
        if (lapse.isEmpty() && !search.isComplete()) {
          sampled.add(use);
        }
      }
    }
    return new StoppedPlans(new StoppedStates(plan, effort).count(), broken, warnings, sampled);
  }

  private static Optional<Lapse> lapse(Use use, Search search) {
    return Optional.ofNullable(search.counterexample())
        .map(Counterexample::region)
        .map(
            region ->
                new Lapse(
                    use,
                    region.execution().stream()
                        .limit(region.length())
                        .filter(PlanEvent::ends)
                        .map(PlanEvent::action)
                        .toList()));
  }
}
