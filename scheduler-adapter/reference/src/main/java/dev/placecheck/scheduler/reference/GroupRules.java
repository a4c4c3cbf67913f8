package dev.placecheck.scheduler.reference;

import dev.placecheck.model.Constraint;
import dev.placecheck.scheduler.reference.internal.Logic;
import dev.placecheck.scheduler.reference.internal.Pairs;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Slice;
import java.util.List;

/** Constraints that place VMs in groups of nodes. */
final class GroupRules {
  private GroupRules() {}

  static void among(Reconfiguration plan, Constraint constraint) {
    keepInOneGroup(plan.logic(), plan.slices(constraint.ids(0), constraint), constraint.groups(1));
  }

  static void splitAmong(Reconfiguration plan, Constraint constraint) {
    Logic logic = plan.logic();
    List<List<String>> nodeGroups = constraint.groups(1);
    for (List<String> vms : constraint.groups(0)) {
      keepInOneGroup(logic, plan.slices(vms, constraint), nodeGroups);
    }
    Pairs.ofSlices(
        plan,
        constraint,
        constraint.groups(0),
        (one, other) ->
            nodeGroups.forEach(
                nodes -> logic.forbid(one.overlaps(other), one.onAny(nodes), other.onAny(nodes))));
  }

  /** Time plays no part: departures fix the group for good, and arrivals never end. */
  private static void keepInOneGroup(Logic logic, List<Slice> slices, List<List<String>> groups) {
    for (Slice slice : slices) {
      logic.requireAny(groups.stream().map(slice::onAny).toList());
      for (List<String> nodes : groups) {
        logic.requireIf(slice.onAny(nodes), slices.get(0).onAny(nodes));
        logic.requireIf(slices.get(0).onAny(nodes), slice.onAny(nodes));
      }
    }
  }
}
