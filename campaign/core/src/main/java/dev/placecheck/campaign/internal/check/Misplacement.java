package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.exhaustive.Reading;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Facet;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.scheduler.Goal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds a rule that running VMs break by where they are, whichever VMs join them. */
final class Misplacement {
  private Misplacement() {}

  /**
   * Returns one that only the migrations of a valid plan mend. VMs that it starts are left out,
   * since a VM that is in their way is not misplaced. So are the actions of nodes that are open.
   */
  static Optional<Use> in(Oracle oracle, Trial valid, Goal goal) {
    Schedule plan = valid.schedule();
    Set<Integer> newcomers =
        plan.steps().stream()
            .filter(step -> step.kind().hasDestination() && step.kind() != ActionKind.MIGRATE)
            .map(Step::subject)
            .collect(Collectors.toSet());
    List<Step> asked =
        plan.steps().stream()
            .filter(
                step ->
                    step.kind().onNode()
                        ? !goal.openNodes().contains(plan.nodes().get(step.subject()).id())
                        : !newcomers.contains(step.subject()))
            .toList();
    Trial moved = valid.with(plan.withSteps(asked));
    Trial unmoved =
        valid.with(
            plan.withSteps(
                asked.stream().filter(step -> step.kind() != ActionKind.MIGRATE).toList()));
    return oracle.allRules(valid).stream()
        .filter(
            use ->
                !use.rule().isPlacement()
                    && !Reading.of(use.rule()).mayRead(Facet.ORDER, Facet.CLOCK))
        .filter(use -> !oracle.holdsFinally(unmoved, use) && oracle.holdsFinally(moved, use))
        .findFirst();
  }
}
