package dev.placecheck.fuzzer.internal.search;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.VmSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.ToIntFunction;

/**
 * The ways to give a node to each VM that is to run at the end of a plan. In each, all actions
 * start at once.
 */
final class Destinations {
  private final Schedule schedule;
  private final List<Step> fixed = new ArrayList<>();

  /** For each VM with a choice, its action as if it went somewhere. */
  private final List<Step> free = new ArrayList<>();

  Destinations(
      Schedule schedule, Dialect dialect, IntPredicate mayMove, IntToLongFunction migration) {
    this.schedule = schedule;
    for (Step step : schedule.steps()) {
      Step atOnce = step.isAllocation() ? step : step.during(0, step.duration());
      if (!step.kind().hasDestination()) {
        fixed.add(atOnce);
      } else if (step.kind() != ActionKind.MIGRATE || mayMove.test(step.subject())) {
        free.add(atOnce);
      }
    }
    for (int vm = 0;
        vm < schedule.vms().size() && dialect.actions().contains(ActionKind.MIGRATE);
        vm++) {
      VmSetup setup = schedule.vms().get(vm);
      if (setup.state() == VmState.RUNNING
          && schedule.stepOfVm(vm) == Schedule.NONE
          && mayMove.test(vm)) {
        free.add(Step.of(ActionKind.MIGRATE, vm, setup.host(), 0, migration.applyAsLong(vm)));
      }
    }
  }

  double count() {
    return Math.pow(schedule.nodes().size(), free.size());
  }

  /** The first moves no VM. */
  Schedule number(long number) {
    int nodes = schedule.nodes().size();
    long[] left = {number};
    return with(
        step -> {
          int offset = (int) (left[0] % nodes);
          left[0] /= nodes;
          return (Math.max(0, hostOf(step)) + offset) % nodes;
        });
  }

  /** Changes the destinations of the case's own plan, a few or many. */
  Schedule any(SplittableRandom random) {
    int changes = 1 + random.nextInt(1 + random.nextInt(Math.max(1, free.size())));
    boolean fromHome = random.nextBoolean();
    return with(
        step ->
            random.nextInt(free.size()) < changes
                ? random.nextInt(schedule.nodes().size())
                : fromHome && step.kind() == ActionKind.MIGRATE ? hostOf(step) : step.to());
  }

  private int hostOf(Step step) {
    return schedule.vms().get(step.subject()).host();
  }

  private Schedule with(ToIntFunction<Step> destination) {
    List<Step> steps = new ArrayList<>(fixed);
    for (Step step : free) {
      int node = destination.applyAsInt(step);
      if (step.kind() != ActionKind.MIGRATE || node != hostOf(step)) {
        steps.add(step.towards(node));
      }
    }
    return schedule.withSteps(steps);
  }
}
