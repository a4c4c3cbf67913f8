package dev.placecheck.campaign.internal.finding;

import dev.placecheck.fuzzer.internal.shrink.Place;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;

/** The oddities of a case that schedulers commonly trip over. */
final class Traits {
  private Traits() {}

  static boolean hasEmptyArgument(Trial trial) {
    return Place.all(trial).stream().anyMatch(Place::hasEmpty);
  }

  static boolean hasSleeper(Trial trial) {
    return trial.scenario().vms().stream().anyMatch(vm -> vm.state() == VmState.SLEEPING);
  }

  /** Returns the VMs or nodes that the constraints name. */
  static IndexSet named(Trial trial, Type.Scalar element) {
    IndexSet named = IndexSet.EMPTY;
    for (Use use : trial.uses()) {
      named = named.union(use.named(element));
    }
    return named;
  }
}
