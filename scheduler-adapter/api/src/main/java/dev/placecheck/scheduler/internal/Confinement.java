package dev.placecheck.scheduler.internal;

import dev.placecheck.model.internal.Schedule;
import java.util.Map;
import java.util.Set;

/**
 * A documented limit on where a scheduler looks for a solution to one question.
 *
 * @param limit a clause in the adapter's words
 * @param nodes by VM, the only nodes that it may run on in the end; any, for one that is missing
 * @param excludesAll whether the limit leaves no plan at all
 * @param seesNothingAmiss whether it holds all running VMs in place as it finds none misplaced
 */
public record Confinement(
    String limit, Map<String, Set<String>> nodes, boolean excludesAll, boolean seesNothingAmiss) {
  public static final Confinement NONE = new Confinement("", Map.of(), false, false);

  public static Confinement excludingAll(String limit) {
    return new Confinement(limit, Map.of(), true, false);
  }

  public boolean mayMove(Schedule cluster, int vm) {
    Set<String> allowed = nodes.get(cluster.vms().get(vm).id());
    return allowed == null || allowed.size() > 1;
  }

  public boolean admits(Schedule plan) {
    return !excludesAll
        && plan.steps().stream()
            .filter(step -> step.kind().hasDestination())
            .allMatch(
                step -> {
                  Set<String> allowed = nodes.get(plan.vms().get(step.subject()).id());
                  return allowed == null || allowed.contains(plan.nodes().get(step.to()).id());
                });
  }
}
