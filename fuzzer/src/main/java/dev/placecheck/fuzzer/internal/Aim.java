package dev.placecheck.fuzzer.internal;

import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Scenario;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.List;

/**
 * Picks the VMs, nodes and actions to mutate: mostly those that the constraints name, since others
 * seldom change a verdict.
 */
record Aim(Trial trial, Dice dice) {
  int vm() {
    int named = dice.percent(75) ? named(Type.Scalar.VM) : Scenario.NONE;
    return named != Scenario.NONE ? named : dice.below(trial.scenario().vms().size());
  }

  int node() {
    int node = dice.percent(50) ? named(Type.Scalar.NODE) : Scenario.NONE;
    if (node == Scenario.NONE && !trial.scenario().vms().isEmpty() && dice.percent(60)) {
      node = nodeUsedBy(vm());
    }
    return node != Scenario.NONE ? node : dice.below(trial.scenario().nodes().size());
  }

  /** Returns the position of an action; the plan must have one. */
  int step() {
    int vm = dice.percent(60) ? named(Type.Scalar.VM) : Scenario.NONE;
    int step = vm == Scenario.NONE ? Scenario.NONE : trial.scenario().stepOfVm(vm);
    return step != Scenario.NONE ? step : dice.below(trial.scenario().steps().size());
  }

  private int nodeUsedBy(int vm) {
    int step = dice.percent(40) ? trial.scenario().stepOfVm(vm) : Scenario.NONE;
    return step == Scenario.NONE
        ? trial.scenario().vms().get(vm).host()
        : trial.scenario().steps().get(step).to();
  }

  private int named(Type.Scalar element) {
    if (trial.uses().isEmpty()) {
      return Scenario.NONE;
    }
    Use use = dice.oneOf(trial.uses());
    int count = use.arguments().size();
    for (int i = 0, first = dice.below(count); i < count; i++) {
      int position = (first + i) % count;
      List<LongList> groups = use.arguments().get(position).groups();
      if (use.rule().parameters().get(position).element() == element && !groups.isEmpty()) {
        LongList group = dice.oneOf(groups);
        return group.isEmpty() ? Scenario.NONE : (int) group.at(dice.below(group.size()));
      }
    }
    return Scenario.NONE;
  }
}
