package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.LifeCycle;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import org.jspecify.annotations.Nullable;

/** The single choices that building and mutating a case share. */
record Choices(Dice dice, Style style, Subject subject, Quantities quantities, ValueDrawer values) {
  FuzzSettings settings() {
    return subject.settings();
  }

  Space space() {
    return subject.space();
  }

  /** Draws a VM's initial state; one that needs a host only if there is a node for it. */
  VmState state(boolean canBeHosted) {
    VmState state = Style.STATES.get(dice.weighted(style.states));
    return canBeHosted || !LifeCycle.isHosted(state) ? state : VmState.READY;
  }

  /**
   * Draws what a VM does, or null for nothing.
   *
   * @param mustAct whether to stay idle only for want of any action
   * @param mustLeave whether to leave out the actions after which its node still hosts it
   */
  @Nullable ActionKind action(VmState from, boolean mustAct, boolean mustLeave) {
    int[] weights = new int[Style.KINDS.size() + 1];
    for (int i = 0; i < Style.KINDS.size(); i++) {
      ActionKind kind = Style.KINDS.get(i);
      if (LifeCycle.allows(from, kind) && !(mustLeave && kind == ActionKind.SUSPEND)) {
        weights[i] = style.kinds[i] * targetWeight(from, LifeCycle.vmStateAfter(kind));
      }
    }
    weights[Style.KINDS.size()] = mustAct ? 0 : style.idleWeight * targetWeight(from, from);
    int chosen = dice.weighted(weights);
    return chosen < 0 || chosen == Style.KINDS.size() ? null : Style.KINDS.get(chosen);
  }

  private int targetWeight(VmState from, VmState to) {
    if (settings().targetStates().isEmpty()) {
      return 1;
    }
    // A running VM has two ways to end up running, which share the weight.
    return settings().targetStates().getOrDefault(to, 0)
        * (from == VmState.RUNNING && to == VmState.RUNNING ? 1 : 2);
  }

  /** Draws the times of an action that cannot start before a tick. */
  Step step(ActionKind kind, int subject, int to, long earliest) {
    long start = dice.between(0, style.latestStart);
    if (start < earliest) {
      start = earliest + dice.oneOf(0, 0, 1);
    }
    if (space().dialect().actionsAtZero().contains(kind)) {
      start = 0;
    }
    return Step.of(kind, subject, to, start, start + dice.in(style.durations));
  }

  long demand(String resource, int vms) {
    return quantities.demand(dice, resource, style.boundaryQuantities && dice.percent(40), vms);
  }

  /**
   * Draws an allocation: any, if the scheduler can be held to it, and otherwise a raise: at tick 0,
   * or once others have made room.
   */
  Step allocation(Schedule schedule, int vm, int resource, long earliest) {
    if (!space().pinsAllocations()) {
      long tick = space().mayRaiseLate(schedule, vm) && dice.percent(70) ? schedule.lastTick() : 0;
      return Step.allocate(
          vm,
          resource,
          schedule.vms().get(vm).demand().at(resource) + dice.between(1, 3),
          tick,
          tick);
    }
    long start = earliest + dice.between(0, style.latestStart);
    long amount = demand(schedule.resources().get(resource), schedule.vms().size());
    return Step.allocate(
        vm, resource, amount, start, start + (dice.percent(40) ? 0 : dice.in(style.durations)));
  }
}
