package dev.placecheck.scheduler.faulty.internal;

import static dev.placecheck.model.Label.OVER_FILTERING;
import static dev.placecheck.model.Label.UNDER_FILTERING;

import dev.placecheck.model.Constraint;
import dev.placecheck.scheduler.reference.internal.ChocoRule;
import dev.placecheck.scheduler.reference.internal.Load;
import dev.placecheck.scheduler.reference.internal.Logic;
import dev.placecheck.scheduler.reference.internal.Moment;
import dev.placecheck.scheduler.reference.internal.NodeTransition;
import dev.placecheck.scheduler.reference.internal.Pairs;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Task;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.chocosolver.solver.variables.IntVar;

/** Rules that get wrong how actions relate in time. */
final class Synchronisation extends Family {
  Synchronisation() {
    super(FaultCause.SYNCHRONISATION);
  }

  @Override
  List<Fault> faults() {
    return List.of(
        broad("sync-aligns-starts", UNDER_FILTERING, rewritten(Synchronisation::alignStarts)),
        broad("sync-ignores-post-copy", UNDER_FILTERING, rewritten(Synchronisation::alignEnds)),
        narrow(
            "network-is-never-duplex",
            OVER_FILTERING,
            (plan, constraint, correct) -> correct.post(plan, withArgs(constraint, false))),
        narrow("spread-needs-a-gap", OVER_FILTERING, rewritten(Parts.spread(Parts.needingGap(1)))),
        narrow(
            "split-allows-one-tick",
            UNDER_FILTERING,
            rewritten(
                (plan, constraint) ->
                    Parts.keepApart(plan, constraint, constraint.groups(0), Parts.needingGap(-1)))),
        narrow(
            "precedence-needs-a-gap", OVER_FILTERING, rewritten(Synchronisation::precedeStrictly)),
        narrow(
            "deadline-allows-one-tick", UNDER_FILTERING, rewritten(Synchronisation::boundLastTick)),
        narrow(
            "serialize-compares-neighbours", UNDER_FILTERING, Synchronisation::serializeNeighbours),
        narrow(
            "maxOnline-misses-simultaneous-boots",
            UNDER_FILTERING,
            rewritten(Synchronisation::countEarlierBoots)),
        narrow(
            "runningCapacity-admits-one-by-one",
            UNDER_FILTERING,
            rewritten(Synchronisation::admitOneByOne)));
  }

  private static void alignStarts(Reconfiguration plan, Constraint constraint) {
    align(plan, constraint, Task::start);
  }

  private static void alignEnds(Reconfiguration plan, Constraint constraint) {
    align(plan, constraint, Task::end);
  }

  private static void align(
      Reconfiguration plan, Constraint constraint, Function<Task, IntVar> tick) {
    Logic logic = plan.logic();
    Pairs.of(
        plan.vms(constraint.ids(0)),
        (one, other) ->
            logic.requireIf(
                logic.and(one.migrates(), other.migrates()),
                logic.equal(tick.apply(one.task()), tick.apply(other.task()))));
  }

  private static void precedeStrictly(Reconfiguration plan, Constraint constraint) {
    VmTransition first = plan.vm(constraint.id(0));
    VmTransition second = plan.vm(constraint.id(1));
    plan.logic()
        .forbid(
            first.migrates(),
            second.migrates(),
            plan.logic().atMost(second.task().start(), first.task().end()));
  }

  /** Bounds the last tick that the migration covers, not the one at which it ends. */
  private static void boundLastTick(Reconfiguration plan, Constraint constraint) {
    VmTransition vm = plan.vm(constraint.id(0));
    plan.logic()
        .requireIf(
            vm.migrates(),
            plan.logic().atMost(Parts.plus(vm.task().end(), -1), constraint.number(1)));
  }

  /** Chains the running VMs, as if not overlapping were transitive. */
  private static void serializeNeighbours(
      Reconfiguration plan, Constraint constraint, ChocoRule correct) {
    List<String> movable =
        plan.vms(constraint.ids(0)).stream()
            .filter(vm -> vm.startsRunning() && vm.endsRunning())
            .map(VmTransition::id)
            .toList();
    postOnNeighbours(plan, constraint, correct, movable);
  }

  /** A boot sees the boots that started before it, but not those that start with it. */
  private static void countEarlierBoots(Reconfiguration plan, Constraint constraint) {
    Logic logic = plan.logic();
    plan.peaks(constraint, List.of())
        .forEach(moment -> Parts.limitPowered(plan, constraint, moment));
    if (constraint.continuous()) {
      List<Task> boots = Parts.nodeTasks(plan, constraint, NodeTransition::boots);
      for (Task boot : boots) {
        Parts.limitPowered(
            plan,
            constraint,
            time ->
                another(boots, boot, time).isPresent()
                    ? logic.not(logic.atMost(boot.start(), time))
                    : logic.atMost(time, boot.start()));
      }
    }
  }

  /** An arrival is checked against the initial residents, but not against other newcomers. */
  private static void admitOneByOne(Reconfiguration plan, Constraint constraint) {
    Logic logic = plan.logic();
    Load load = Load.count(plan, constraint.ids(0));
    List<Moment> moments = new ArrayList<>(plan.peaks(constraint, List.of()));
    if (constraint.continuous()) {
      List<Task> arrivals = load.adding();
      for (Task arrival : arrivals) {
        moments.add(
            time ->
                another(arrivals, arrival, time)
                    .map(other -> logic.not(other.happens()))
                    .orElseGet(() -> logic.atMost(time, arrival.start())));
      }
    }
    moments.forEach(moment -> logic.requireSumAtMost(load.at(moment), constraint.number(1)));
  }

  /** Returns the task, other than one's own, whose start is that variable. */
  private static Optional<Task> another(List<Task> tasks, Task own, IntVar time) {
    return tasks.stream()
        .filter(task -> !task.equals(own) && task.start().equals(time))
        .findFirst();
  }
}
