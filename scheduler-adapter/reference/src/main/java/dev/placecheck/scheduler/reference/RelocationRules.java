package dev.placecheck.scheduler.reference;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.internal.Data;
import dev.placecheck.scheduler.reference.internal.Admission;
import dev.placecheck.scheduler.reference.internal.Logic;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Task;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import dev.placecheck.scheduler.reference.internal.WeightedTerm;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** Constraints on how a running VM gets to another node. */
final class RelocationRules {
  private static final String CORE = "core";

  /** A switch, or a link in one direction or both. */
  private record Channel(String name, long capacity) {}

  /** A migration that may happen. */
  private record Flow(Task task, BoolVar chosen, long rate) {}

  private RelocationRules() {}

  static void network(Reconfiguration plan, Constraint constraint) {
    Logic logic = plan.logic();
    Map<Channel, List<Flow>> flows = new LinkedHashMap<>();
    for (VmTransition vm : plan.vms()) {
      for (Node to : plan.problem().nodes()) {
        if (vm.startsRunning() && vm.endsRunning() && !to.id().equals(vm.host())) {
          List<Channel> route =
              route(
                  plan.problem(),
                  plan.node(vm.host()).initial(),
                  to,
                  constraint.args().get(0).equals(true));
          long rate =
              (Long)
                  pinned(plan, vm, "bandwidth")
                      .orElse(route.stream().mapToLong(Channel::capacity).min().orElseThrow());
          Flow flow = new Flow(vm.task(), vm.arrival().orElseThrow().on(to.id()), rate);
          route.forEach(
              channel -> flows.computeIfAbsent(channel, unused -> new ArrayList<>()).add(flow));
          if (vm.initial().attributes().get("memUsed") instanceof Long memory
              && ticks(memory, rate) != plan.duration(vm)) {
            logic.forbid(flow.chosen());
          }
        }
      }
    }
    flows.forEach((channel, sharing) -> limit(plan, sharing, channel.capacity()));
  }

  /** The load of a channel peaks when a migration starts. */
  private static void limit(Reconfiguration plan, List<Flow> flows, long capacity) {
    Logic logic = plan.logic();
    for (IntVar tick : flows.stream().map(flow -> flow.task().start()).distinct().toList()) {
      logic.requireSumAtMost(
          flows.stream()
              .map(
                  flow ->
                      new WeightedTerm(
                          flow.rate(),
                          logic.and(
                              flow.chosen(),
                              logic.and(
                                  logic.atMost(flow.task().start(), tick),
                                  logic.not(logic.atMost(flow.task().end(), tick))))))
              .toList(),
          capacity);
    }
  }

  private static long ticks(long megabytes, long megabits) {
    double speed = megabits / 9.0;
    double firstPass = megabytes / speed;
    return Math.max(1, Math.round(firstPass + Math.min(firstPass, 2) * 2.5 / (speed - 2.5)));
  }

  private static List<Channel> route(Case problem, Node from, Node to, boolean duplex) {
    Deque<Channel> up = wayToCore(problem, from, duplex ? "up " : "");
    Deque<Channel> down = wayToCore(problem, to, duplex ? "down " : "");
    // Each way is a link, then a switch, and so on. Both end in the switches that they share.
    Channel turn = up.removeLast();
    down.removeLast();
    while (up.size() > 1 && down.size() > 1 && lastSwitch(up).equals(lastSwitch(down))) {
      up.removeLast();
      down.removeLast();
      down.removeLast();
      turn = up.removeLast();
    }
    return Stream.of(up, List.of(turn), down).flatMap(Collection::stream).toList();
  }

  private static Channel lastSwitch(Deque<Channel> way) {
    return List.copyOf(way).get(way.size() - 2);
  }

  private static Deque<Channel> wayToCore(Case problem, Node node, String direction) {
    Map<String, Object> switches =
        Data.map(problem.attributes().getOrDefault("switches", Data.NONE));
    Deque<Channel> way =
        new ArrayDeque<>(
            List.of(channel(direction + "link " + node.id(), node.attributes(), "link")));
    Object name = node.attributes().get("switch");
    while (name != null) {
      Map<String, Object> fields = Data.map(switches.getOrDefault(name, Data.NONE));
      way.add(channel("switch " + name, fields, "throughput"));
      way.add(channel(direction + "uplink " + name, fields, "uplink"));
      name = fields.get("parent");
    }
    way.add(channel(CORE, problem.attributes(), "coreCapacity"));
    return way;
  }

  private static Channel channel(String name, Map<String, Object> values, String key) {
    return new Channel(name, (Long) values.getOrDefault(key, Long.MAX_VALUE));
  }

  static void cloning(Reconfiguration plan, Constraint constraint) {
    Logic logic = plan.logic();
    for (VmTransition vm : plan.vms(constraint.ids(0))) {
      Map<String, Object> own = vm.initial().attributes();
      pinned(plan, vm, "copy")
          .map(Data::map)
          .ifPresent(
              copy -> {
                logic.require(
                    Objects.equals(own.get("clone"), true)
                        && own.containsKey("template")
                        && Admission.number(copy, "booting") < plan.duration(vm));
                logic.forbid(
                    logic.atMost(vm.task().start(), Admission.number(copy, "forging") - 1));
              });
    }
  }

  /** Returns an attribute of the VM's migration, which only a pinned plan has. */
  private static Optional<Object> pinned(Reconfiguration plan, VmTransition vm, String attribute) {
    return plan.problem().plan().stream()
        .filter(action -> action.kind() == ActionKind.MIGRATE && action.subject().equals(vm.id()))
        .findFirst()
        .map(action -> action.attributes().get(attribute));
  }
}
