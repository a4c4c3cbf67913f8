package dev.placecheck.scheduler.reference;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Request;
import dev.placecheck.scheduler.reference.internal.Task;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Leaves the model one solution at most: a given plan. */
final class Pinning {
  private Pinning() {}

  /** The goal has fixed the kinds and durations of the actions; this fixes the rest. */
  static void pin(Reconfiguration plan, List<Action> actions) {
    Set<String> acting = new HashSet<>();
    for (Action action : actions) {
      if (action.kind().onNode()) {
        pinStart(plan.node(action.subject()).task(), action);
      } else if (action.kind() != ActionKind.ALLOCATE) {
        pinVm(plan, plan.vm(action.subject()), action);
        acting.add(action.subject());
      }
    }
    // Without this, the solver could repair a bad plan with a migration of its own.
    plan.vms().stream()
        .filter(vm -> !acting.contains(vm.id()))
        .forEach(vm -> plan.logic().forbid(vm.migrates()));

    List<Action> allocations = Request.allocations(actions);
    for (int i = 0; i < allocations.size(); i++) {
      pinStart(plan.allocations().get(i).task(), allocations.get(i));
    }
  }

  private static void pinVm(Reconfiguration plan, VmTransition vm, Action action) {
    pinStart(vm.task(), action);
    if (action.to() != null) {
      plan.logic().require(vm.arrival().orElseThrow().on(action.to()));
    }
  }

  private static void pinStart(Task task, Action action) {
    task.start().getModel().arithm(task.start(), "=", Math.toIntExact(action.start())).post();
  }
}
