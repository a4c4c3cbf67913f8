package dev.placecheck.scheduler.reference;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.scheduler.reference.internal.NodeTransition;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Resize;
import dev.placecheck.scheduler.reference.internal.Task;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the actions out of a solved model. */
final class SolvedPlan {
  private SolvedPlan() {}

  static List<Action> read(Reconfiguration plan) {
    List<Action> actions = new ArrayList<>();
    for (NodeTransition node : plan.nodes()) {
      if (happens(node.task())) {
        actions.add(
            action(
                node.boots() ? ActionKind.BOOT_NODE : ActionKind.SHUTDOWN_NODE,
                node.id(),
                null,
                node.task()));
      }
    }
    for (VmTransition vm : plan.vms()) {
      if (happens(vm.task())) {
        String to =
            vm.arrival().map(slice -> plan.nodes().get(slice.node().getValue()).id()).orElse(null);
        actions.add(action(vm.kind().orElseThrow(), vm.id(), to, vm.task()));
      }
    }
    plan.allocations()
        .forEach(allocation -> actions.add(action(allocation.resize(), allocation.task())));
    actions.sort(Comparator.comparingLong(Action::start));
    return actions;
  }

  /**
   * Makes each action wait for all that end by its start, except allocations, which only raise
   * demands here and so free nothing.
   *
   * <p>That is enough however the others drift. Only a start can break a rule on states, and only
   * an end makes room. Take any state of a late execution, and among the started actions the one
   * planned last: no more has started, and no less has ended, than in the planned state at its
   * start.
   */
  static List<Action> withDependencies(List<Action> actions) {
    return actions.stream()
        .map(action -> action.withAfter(endedBy(actions, action.start())))
        .toList();
  }

  private static List<Integer> endedBy(List<Action> actions, long tick) {
    return IntStream.range(0, actions.size())
        .filter(i -> actions.get(i).kind() != ActionKind.ALLOCATE && actions.get(i).end() <= tick)
        .boxed()
        .toList();
  }

  private static boolean happens(Task task) {
    return task.happens().isInstantiatedTo(1);
  }

  private static Action action(ActionKind kind, String subject, @Nullable String to, Task task) {
    return new Action(
        kind, subject, to, null, 0, task.start().getValue(), task.end().getValue(), null);
  }

  private static Action action(Resize resize, Task task) {
    return Action.allocate(
        resize.vm(),
        resize.resource(),
        resize.amount(),
        task.start().getValue(),
        task.end().getValue());
  }
}
