package dev.placecheck.scheduler.reference;

import dev.placecheck.model.Constraint;
import dev.placecheck.scheduler.reference.internal.Pairs;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import java.util.List;

/** Constraints on which VMs share a node. Each comes down to pairs of slices that overlap. */
final class AffinityRules {
  private AffinityRules() {}

  static void spread(Reconfiguration plan, Constraint constraint) {
    keepApart(plan, constraint, singletons(constraint.ids(0)));
  }

  static void lonely(Reconfiguration plan, Constraint constraint) {
    keepApart(plan, constraint, List.of(constraint.ids(0), plan.vmsOutside(constraint.ids(0))));
  }

  static void split(Reconfiguration plan, Constraint constraint) {
    keepApart(plan, constraint, constraint.groups(0));
  }

  static void gather(Reconfiguration plan, Constraint constraint) {
    Pairs.ofSlices(
        plan,
        constraint,
        singletons(constraint.ids(0)),
        (one, other) -> plan.logic().requireIf(one.overlaps(other), one.sharesNodeWith(other)));
  }

  private static void keepApart(
      Reconfiguration plan, Constraint constraint, List<List<String>> groups) {
    Pairs.ofSlices(
        plan,
        constraint,
        groups,
        (one, other) -> plan.logic().forbid(one.overlaps(other), one.sharesNodeWith(other)));
  }

  private static List<List<String>> singletons(List<String> vms) {
    return vms.stream().map(List::of).toList();
  }
}
