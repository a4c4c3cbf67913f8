package dev.placecheck.scheduler.reference;

import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Resize;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The one constraint that the scheduler meets by changing demands. */
final class Preserve {
  static final String NAME = "preserve";

  private Preserve() {}

  static void post(Reconfiguration plan, Constraint constraint) {
    VmTransition vm = plan.vm(constraint.id(0));
    List<Long> demands = vm.demands(constraint.id(1));
    plan.logic()
        .require(!vm.endsRunning() || demands.get(demands.size() - 1) >= constraint.number(2));
  }

  /** Returns the smallest raises that meet a case's uses of the constraint. They take no time. */
  static List<Resize> raises(Case problem, Goal goal) {
    List<Resize> raises = new ArrayList<>();
    for (Vm vm : problem.vms()) {
      if (goal.vms().getOrDefault(vm.id(), vm.state()) == VmState.RUNNING) {
        floors(problem, vm)
            .forEach(
                (resource, floor) -> {
                  if (floor > vm.demand().getOrDefault(resource, 0L)) {
                    raises.add(new Resize(vm.id(), resource, floor, 0));
                  }
                });
      }
    }
    return raises;
  }

  private static Map<String, Long> floors(Case problem, Vm vm) {
    Map<String, Long> byResource = new TreeMap<>();
    for (Constraint constraint : problem.constraints()) {
      if (constraint.name().equalsIgnoreCase(NAME) && constraint.id(0).equals(vm.id())) {
        byResource.merge(constraint.id(1), constraint.number(2), Math::max);
      }
    }
    return byResource;
  }
}
