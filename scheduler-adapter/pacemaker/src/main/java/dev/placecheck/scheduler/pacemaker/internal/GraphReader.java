package dev.placecheck.scheduler.pacemaker.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a transition graph into an answer. */
final class GraphReader {
  private final Cib cib;
  private final Transition graph;

  /** By VM, where the transition leaves it running. */
  private final Map<String, String> hosts = new HashMap<>();

  GraphReader(Cib cib, String xml) {
    this.cib = cib;
    graph = new Transition(xml, cib);
    for (Vm vm : cib.problem.vms()) {
      graph
          .destinationOf(vm.id())
          .map(cib.nodes::idOf)
          .or(() -> Optional.ofNullable(graph.stops(vm.id()) ? null : vm.host()))
          .ifPresent(node -> hosts.put(vm.id(), node));
    }
  }

  List<String> leftStopped() {
    return cib.toRun().stream().filter(vm -> !hosts.containsKey(vm)).toList();
  }

  Answer answer(Mode mode) {
    List<Transition.Operation> loops = graph.loops();
    if (!loops.isEmpty()) {
      // The steps that belong to no VM tell one cause of a loop from another.
      String through =
          loops.stream()
              .filter(each -> each.vm() == null)
              .map(each -> " through " + each.owner() + " operations")
              .sorted()
              .findFirst()
              .orElse("");
      return new Answer.Crashed(
          "an invalid transition, with a loop" + through,
          "crm_simulate --simulate cannot finish it",
          List.of("crm_simulate"));
    }
    List<String> stopped = leftStopped();
    if (mode == Mode.FREE && stopped.stream().anyMatch(cib.relations::hasSeveralPrimaries)) {
      return new Answer.Unsupported(
          "a resource with several primaries stops if they are placed apart");
    }
    if (!stopped.isEmpty()) {
      return new Answer.Refused("it leaves " + String.join(", ", stopped) + " stopped");
    }
    return mode == Mode.PINNED && hosts.equals(cib.pins)
        ? againstPinnedTimes()
        : new Answer.Planned(plan());
  }

  /**
   * No time can be pinned. A plan is Pacemaker's unless it goes against an order that the graph
   * gives to two boots, or two shutdowns, of one continuous constraint.
   */
  private Answer againstPinnedTimes() {
    for (Constraint constraint :
        cib.problem.constraints().stream().filter(Constraint::continuous).toList()) {
      List<?> named =
          constraint.args().get(0) instanceof List<?> members ? members : constraint.args();
      List<Action> changes =
          cib.problem.plan().stream()
              .filter(
                  action ->
                      !action.kind().onNode()
                          && action.kind() != ActionKind.MIGRATE
                          && named.contains(action.subject()))
              .toList();
      for (Action first : changes) {
        for (Action then : changes) {
          if (first.kind() == then.kind()
              && then.start() < first.end()
              && graph.orders(first.subject(), then.subject())) {
            return new Answer.Refused(
                "it makes " + then.subject() + " wait for " + first.subject());
          }
        }
      }
    }
    return new Answer.Accepted();
  }

  /** Pacemaker does not boot or halt nodes, so those actions come before and after its own. */
  private List<Action> plan() {
    List<Action> plan = new ArrayList<>();
    addNodeActions(plan, ActionKind.BOOT_NODE, NodeState.OFFLINE);
    List<Vm> acting =
        cib.problem.vms().stream()
            .filter(vm -> !Objects.equals(vm.host(), hosts.get(vm.id())))
            .toList();
    Map<Vm, Long> awaited = new HashMap<>();
    acting.forEach(
        vm ->
            awaited.put(
                vm, acting.stream().filter(other -> graph.orders(other.id(), vm.id())).count()));
    for (Vm vm : acting.stream().sorted(Comparator.comparing(awaited::get)).toList()) {
      String to = hosts.get(vm.id());
      add(
          plan,
          to == null
              ? ActionKind.SHUTDOWN_VM
              : vm.host() == null ? ActionKind.BOOT_VM : ActionKind.MIGRATE,
          vm.id(),
          to,
          other -> other.kind().onNode() || graph.orders(other.subject(), vm.id()));
    }
    addNodeActions(plan, ActionKind.SHUTDOWN_NODE, NodeState.ONLINE);
    return plan;
  }

  private void addNodeActions(List<Action> plan, ActionKind kind, NodeState from) {
    cib.problem.nodes().stream()
        .filter(node -> node.state() == from && cib.goal.nodes().get(node.id()) != from)
        .forEach(node -> add(plan, kind, node.id(), null, other -> !other.kind().onNode()));
  }

  /** Starts an action as soon as those that it waits for have ended. */
  private void add(
      List<Action> plan,
      ActionKind kind,
      String subject,
      @Nullable String to,
      Predicate<Action> waitsFor) {
    List<Integer> after =
        IntStream.range(0, plan.size()).filter(i -> waitsFor.test(plan.get(i))).boxed().toList();
    long start = after.stream().mapToLong(i -> plan.get(i).end()).max().orElse(0);
    long ticks =
        (kind.onNode() ? cib.goal.nodeDurations() : cib.goal.vmDurations())
            .getOrDefault(subject, 1L);
    plan.add(new Action(kind, subject, to, null, 0, start, start + ticks, after));
  }
}
