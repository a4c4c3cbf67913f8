package dev.placecheck.scheduler.reference;

import dev.placecheck.model.Constraint;
import dev.placecheck.scheduler.reference.internal.Logic;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Slice;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import java.util.List;

/** Constraints on the nodes that a VM may use, whatever the others do. */
final class HostRules {
  private HostRules() {}

  static void ban(Reconfiguration plan, Constraint constraint) {
    for (Slice slice : plan.slices(List.of(constraint.id(0)), constraint)) {
      plan.logic().forbid(slice.onAny(constraint.ids(1)));
    }
  }

  static void fence(Reconfiguration plan, Constraint constraint) {
    for (Slice slice : plan.slices(List.of(constraint.id(0)), constraint)) {
      plan.logic().require(slice.onAny(constraint.ids(1)));
    }
  }

  static void root(Reconfiguration plan, Constraint constraint) {
    plan.logic().forbid(plan.vm(constraint.id(0)).migrates());
  }

  static void quarantine(Reconfiguration plan, Constraint constraint) {
    String node = constraint.id(0);
    Logic logic = plan.logic();
    for (VmTransition vm : plan.vms()) {
      boolean inside = node.equals(vm.initial().host());
      vm.arrival()
          .map(arrival -> arrival.on(node))
          .ifPresent(on -> logic.require(inside ? on : logic.not(on)));
    }
  }
}
