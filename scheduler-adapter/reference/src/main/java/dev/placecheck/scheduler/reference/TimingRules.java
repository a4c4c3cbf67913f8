package dev.placecheck.scheduler.reference;

import dev.placecheck.model.Constraint;
import dev.placecheck.scheduler.reference.internal.Logic;
import dev.placecheck.scheduler.reference.internal.Pairs;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Task;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** Constraints on when actions run. */
final class TimingRules {
  private TimingRules() {}

  static void noDelay(Reconfiguration plan, Constraint constraint) {
    Logic logic = plan.logic();
    VmTransition vm = plan.vm(constraint.id(0));
    logic.require(logic.atMost(vm.task().start(), 0));
    vm.allocations()
        .forEach(allocation -> logic.require(logic.atMost(allocation.task().start(), 0)));
  }

  static void seq(Reconfiguration plan, Constraint constraint) {
    List<Task> changes =
        plan.vms(constraint.ids(0)).stream()
            .filter(VmTransition::changesState)
            .map(VmTransition::task)
            .toList();
    for (int i = 1; i < changes.size(); i++) {
      plan.logic().require(plan.before(changes.get(i - 1), changes.get(i)));
    }
  }

  static void serialize(Reconfiguration plan, Constraint constraint) {
    whenBothMigrate(
        plan,
        constraint.ids(0),
        (one, other) -> plan.logic().or(List.of(plan.before(one, other), plan.before(other, one))));
  }

  static void precedence(Reconfiguration plan, Constraint constraint) {
    whenBothMigrate(plan, List.of(constraint.id(0), constraint.id(1)), plan::before);
  }

  static void sync(Reconfiguration plan, Constraint constraint) {
    Logic logic = plan.logic();
    Pairs.of(
        plan.vms(constraint.ids(0)),
        (one, other) ->
            logic.requireIf(
                logic.and(one.migrates(), other.migrates()),
                logic.equal(switchOver(one), switchOver(other))));
  }

  private static IntVar switchOver(VmTransition vm) {
    return Objects.equals(vm.initial().attributes().get("postCopy"), true)
        ? vm.task().start()
        : vm.task().end();
  }

  static void deadline(Reconfiguration plan, Constraint constraint) {
    Logic logic = plan.logic();
    VmTransition vm = plan.vm(constraint.id(0));
    logic.requireIf(vm.migrates(), logic.atMost(vm.task().end(), constraint.number(1)));
  }

  private static void whenBothMigrate(
      Reconfiguration plan, List<String> vms, BiFunction<Task, Task, BoolVar> condition) {
    Logic logic = plan.logic();
    Pairs.of(
        plan.vms(vms),
        (one, other) ->
            logic.requireIf(
                logic.and(one.migrates(), other.migrates()),
                condition.apply(one.task(), other.task())));
  }
}
