package dev.placecheck.model.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the positions of a schedule back into names. */
public final class Namer {
  private Namer() {}

  public static Case toCase(Schedule schedule, List<Constraint> constraints) {
    Node[] nodes = new Node[schedule.nodes().size()];
    for (int i = 0; i < nodes.length; i++) {
      NodeSetup node = schedule.nodes().get(i);
      nodes[i] =
          new Node(
              node.id(),
              node.state(),
              byName(schedule.resources(), node.capacity()),
              node.attributes());
    }
    Vm[] vms = new Vm[schedule.vms().size()];
    for (int i = 0; i < vms.length; i++) {
      VmSetup vm = schedule.vms().get(i);
      vms[i] =
          new Vm(
              vm.id(),
              vm.state(),
              nodeId(schedule, vm.host()),
              byName(schedule.resources(), vm.demand()),
              vm.attributes());
    }
    Action[] plan = new Action[schedule.steps().size()];
    for (int i = 0; i < plan.length; i++) {
      plan[i] = action(schedule, schedule.steps().get(i));
    }
    return new Case(
        List.of(nodes),
        List.of(vms),
        List.of(plan),
        constraints,
        schedule.attributes(),
        schedule.events());
  }

  public static Action action(Schedule schedule, Step step) {
    String subject =
        step.kind().onNode()
            ? schedule.nodes().get(step.subject()).id()
            : schedule.vms().get(step.subject()).id();
    String resource = step.isAllocation() ? schedule.resources().get(step.resource()) : null;
    return new Action(
        step.kind(),
        subject,
        nodeId(schedule, step.to()),
        resource,
        step.amount(),
        step.start(),
        step.end(),
        null,
        step.attributes());
  }

  /** Returns an action in a few words, such as {@code migrate VM1 to N2 [0,2)}. */
  public static String describe(Action action) {
    String destination = action.to() == null ? "" : " to " + action.to();
    String allocation =
        action.resource() == null ? "" : " " + action.resource() + "=" + action.amount();
    return action.kind()
        + " "
        + action.subject()
        + destination
        + allocation
        + " ["
        + action.start()
        + ","
        + action.end()
        + ")";
  }

  private static @Nullable String nodeId(Schedule schedule, int node) {
    return node == Schedule.NONE ? null : schedule.nodes().get(node).id();
  }

  private static Map<String, Long> byName(List<String> resources, LongList amounts) {
    // Most tests have one resource or none, and this runs for every VM of every test.
    if (resources.size() <= 1) {
      return resources.isEmpty() || amounts.at(0) == NodeSetup.UNLIMITED
          ? Map.of()
          : Map.of(resources.get(0), amounts.at(0));
    }
    Map<String, Long> map = new HashMap<>();
    for (int r = 0; r < resources.size(); r++) {
      if (amounts.at(r) != NodeSetup.UNLIMITED) {
        map.put(resources.get(r), amounts.at(r));
      }
    }
    return map;
  }

  public static String describe(List<Action> plan) {
    return plan.isEmpty() ? "no action" : plan.stream().map(Namer::describe).collect(joining("; "));
  }
}
