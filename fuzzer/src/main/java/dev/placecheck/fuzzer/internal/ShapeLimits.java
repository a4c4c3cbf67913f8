package dev.placecheck.fuzzer.internal;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.model.Case;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Event;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.Indexer;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.VmSetup;
import dev.placecheck.oracle.internal.Attributes;
import dev.placecheck.oracle.internal.Trial;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says why a scheduler cannot take a cluster, a plan or a scenario, whatever its rules. */
final class ShapeLimits {
  private final Space space;
  private final Dialect dialect;
  private final @Nullable Changes changes;

  ShapeLimits(Space space) {
    this.space = space;
    dialect = space.dialect();
    changes = space.changes().orElse(null);
  }

  @Nullable String refusal(Trial trial) {
    String refusal = clusterRefusal(trial.schedule());
    refusal = refusal != null ? refusal : planRefusal(trial);
    return refusal != null ? refusal : attributeRefusal(trial.schedule());
  }

  private @Nullable String clusterRefusal(Schedule schedule) {
    boolean anyName = dialect.resources().isEmpty() && dialect.maxQuantity() > 0;
    if (!anyName && !dialect.resources().containsAll(schedule.resources())) {
      return dialect.resources().isEmpty()
          ? "it knows no resources"
          : "it knows only the resources " + dialect.resources();
    }
    for (VmSetup vm : schedule.vms()) {
      if (!dialect.vmStates().contains(vm.state())) {
        return "no VM can start in the state " + vm.state();
      }
      if (isTooLarge(vm.demand())) {
        return tooLarge();
      }
    }
    for (NodeSetup node : schedule.nodes()) {
      if (isTooLarge(node.capacity())) {
        return tooLarge();
      }
    }
    return null;
  }

  private @Nullable String attributeRefusal(Schedule schedule) {
    for (Map.Entry<String, String> lacking : dialect.lacking().entrySet()) {
      List<String> path = List.of(lacking.getKey().split("\\.", -1));
      for (Attribute.Owner owner : Attribute.Owner.values()) {
        for (int i = 0;
            owner.toString().equals(path.get(0)) && i < Attributes.count(schedule, owner);
            i++) {
          if (Data.has(Attributes.of(schedule, owner, i), path.subList(1, path.size()))) {
            return "it lacks " + lacking.getKey() + ": " + lacking.getValue();
          }
        }
      }
    }
    return null;
  }

  private boolean isTooLarge(LongList amounts) {
    for (int r = 0; r < amounts.size(); r++) {
      if (amounts.at(r) > dialect.maxQuantity()) {
        return true;
      }
    }
    return false;
  }

  private String tooLarge() {
    return "its largest quantity is " + dialect.maxQuantity();
  }

  private @Nullable String scenarioRefusal(Trial trial) {
    if (changes == null || !trial.schedule().isScenario()) {
      return changes == null
          ? "only the mode scenario plays events"
          : "the mode scenario needs events";
    }
    Case now = trial.toCase();
    for (Event event : trial.schedule().events()) {
      if (event.name() != null) {
        now = ScenarioState.changed(now, event);
        Schedule changed = new Indexer(now, trial.schedule().resources()).schedule();
        String refusal = clusterRefusal(changed);
        refusal = refusal != null ? refusal : attributeRefusal(changed);
        if (refusal != null) {
          return refusal;
        }
      }
    }
    return changes.refusal(trial);
  }

  private @Nullable String planRefusal(Trial trial) {
    if (changes != null || trial.schedule().isScenario()) {
      return scenarioRefusal(trial);
    }
    List<Step> steps = trial.schedule().steps();
    if (steps.size() < dialect.minActions()) {
      return "its plans have at least " + dialect.minActions() + " action(s)";
    }
    if (steps.size() > dialect.maxActions()) {
      return "its plans have at most " + dialect.maxActions() + " action(s)";
    }
    for (Step step : steps) {
      if (step.isAllocation()
          ? !admitsAllocation(trial, step)
          : !dialect.actions().contains(step.kind())) {
        return step.isAllocation()
            ? "it cannot be held to that allocation"
            : "it has no " + step.kind() + " action";
      }
      if (step.start() != 0 && dialect.actionsAtZero().contains(step.kind())) {
        return "its " + step.kind() + " actions start at 0";
      }
      if (step.end() > dialect.maxTick()) {
        return "its plans end by tick " + dialect.maxTick();
      }
      if (step.amount() > dialect.maxQuantity()) {
        return tooLarge();
      }
    }
    return null;
  }

  /**
   * A raise at tick 0 is the most demanding one: if that fits, so does the scheduler's own,
   * whenever it comes. A free scheduler is held to no time at all, so any raise shows that a plan
   * exists.
   */
  private boolean admitsAllocation(Trial trial, Step step) {
    return space.pinsAllocations()
        || (space.choosesAllocations(trial.uses())
            && (!space.plansAreGiven()
                || step.end() == 0
                || space.mayRaiseLate(trial.schedule(), step.subject()))
            && step.amount()
                > trial.schedule().vms().get(step.subject()).demand().at(step.resource()));
  }
}
