package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.explain.AttributeRow;
import dev.placecheck.campaign.internal.explain.Timeline;
import dev.placecheck.campaign.internal.explain.Timeline.Bar;
import dev.placecheck.campaign.internal.explain.Timeline.Look;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.ClusterState;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.VmSetup;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lays a judged plan out as a {@link Timeline}, in time linear in its size. */
public final class TimelineBuilder {
  private static final long START = Simulation.INITIAL;

  private final Schedule schedule;
  private final long end;
  private final List<List<Bar>> lanes = new ArrayList<>();
  private final List<Bar> nowhere = new ArrayList<>();

  private TimelineBuilder(Schedule schedule) {
    this.schedule = schedule;
    end = schedule.steps().isEmpty() ? 0 : Math.min(schedule.lastTick(), Long.MAX_VALUE - 1) + 1;
  }

  public static Timeline of(Oracle oracle, Sample sample) {
    if (sample.trial().schedule().isScenario() && sample.holds()) {
      return ScenarioText.ofUnplayed(oracle, sample.trial(), "", "", List.of()).timeline();
    }
    TimelineBuilder builder = new TimelineBuilder(sample.trial().schedule());
    return new Timeline(
        builder.end - 1,
        builder.lanes(),
        builder.truth(oracle, sample),
        AttributeRow.of(sample.trial().toCase()));
  }

  private List<Timeline.Lane> lanes() {
    ClusterState last = Simulation.until(schedule, schedule.lastTick()).state();
    Map<Integer, Step> ofNode = new HashMap<>();
    Map<Integer, Step> ofVm = new HashMap<>();
    schedule.steps().stream()
        .filter(step -> !step.isAllocation())
        .forEach(step -> (step.kind().onNode() ? ofNode : ofVm).put(step.subject(), step));
    for (int node = 0; node < schedule.nodes().size(); node++) {
      addNode(schedule.nodes().get(node), ofNode.get(node));
    }
    for (int vm = 0; vm < schedule.vms().size(); vm++) {
      addVm(schedule.vms().get(vm), ofVm.get(vm), last.vmState(vm));
    }
    schedule.steps().stream().filter(Step::isAllocation).forEach(this::addAllocation);
    List<Timeline.Lane> all = new ArrayList<>();
    for (int node = 0; node < lanes.size(); node++) {
      all.add(new Timeline.Lane(nodeId(node), lanes.get(node)));
    }
    if (!nowhere.isEmpty()) {
      all.add(new Timeline.Lane("", nowhere));
    }
    return all;
  }

  private String nodeId(int node) {
    return schedule.nodes().get(node).id();
  }

  private void addNode(NodeSetup node, @Nullable Step step) {
    List<Bar> lane = new ArrayList<>();
    lanes.add(lane);
    if (node.state() == NodeState.OFFLINE) {
      lane.add(
          new Bar(
              node.id(), Look.NODE_OFFLINE, "offline", START, step == null ? end : step.start()));
    }
    if (step != null) {
      lane.add(
          new Bar(node.id(), Look.NODE_CHANGING, step.kind().toString(), step.start(), step.end()));
      if (step.kind() == ActionKind.SHUTDOWN_NODE) {
        lane.add(new Bar(node.id(), Look.NODE_OFFLINE, "offline", step.end(), end));
      }
    }
  }

  private void addVm(VmSetup vm, @Nullable Step step, VmState last) {
    List<Bar> home = vm.host() == Schedule.NONE ? nowhere : lanes.get(vm.host());
    home.add(resting(vm.id(), vm.state(), START, step == null ? end : step.start()));
    if (step == null) {
      return;
    }
    String kind = step.kind().toString();
    if (vm.host() != Schedule.NONE
        && !(step.kind() == ActionKind.RESUME && step.to() == vm.host())) {
      home.add(
          new Bar(
              vm.id(),
              Look.LEAVING,
              step.kind().hasDestination() ? kind + " to " + nodeId(step.to()) : kind,
              step.start(),
              step.end()));
    }
    if (step.kind().hasDestination()) {
      String text =
          vm.host() == Schedule.NONE || vm.host() == step.to()
              ? kind
              : kind + " from " + nodeId(vm.host());
      lanes.get(step.to()).add(new Bar(vm.id(), Look.ARRIVING, text, step.start(), step.end()));
      lanes.get(step.to()).add(resting(vm.id(), VmState.RUNNING, step.end(), end));
      return;
    }
    if (vm.host() == Schedule.NONE) {
      home.add(new Bar(vm.id(), Look.OTHER, kind, step.start(), step.end()));
    }
    // A VM that was killed is gone, and needs no row to say so.
    if (last != VmState.TERMINATED) {
      (last == VmState.SLEEPING ? home : nowhere).add(resting(vm.id(), last, step.end(), end));
    }
  }

  private static Bar resting(String vm, VmState state, long from, long to) {
    Look look =
        switch (state) {
          case RUNNING -> Look.RUNNING;
          case SLEEPING -> Look.SLEEPING;
          default -> Look.WAITING;
        };
    return new Bar(vm, look, state.toString(), from, to);
  }

  private void addAllocation(Step step) {
    VmSetup vm = schedule.vms().get(step.subject());
    (vm.host() == Schedule.NONE ? nowhere : lanes.get(vm.host()))
        .add(
            new Bar(
                vm.id() + " " + schedule.resources().get(step.resource()),
                Look.OTHER,
                "allocate " + step.amount(),
                step.start(),
                step.duration() == 0 ? Math.min(step.end(), end - 1) + 1 : step.end()));
  }

  /**
   * The strip follows the rule that fails first; a discrete one is judged in the final state alone.
   */
  private List<Timeline.Stretch> truth(Oracle oracle, Sample sample) {
    List<Use> followed =
        sample.holds() ? sample.trial().uses() : List.of(sample.verdict().first().use());
    if (!followed.isEmpty()
        && followed.stream().allMatch(use -> use.rule().restriction() == Restriction.DISCRETE)) {
      return List.of(new Timeline.Stretch(sample.holds(), end - 1, end));
    }
    SortedMap<Long, Boolean> truth =
        sample.holds()
            ? new TreeMap<>(Map.of(START, true))
            : oracle.truthOverTime(sample.trial(), followed.get(0));
    List<Timeline.Stretch> stretches = new ArrayList<>();
    truth.forEach(
        (tick, holds) -> {
          Timeline.Stretch last = stretches.isEmpty() ? null : stretches.get(stretches.size() - 1);
          if (last == null || last.holds() != holds) {
            if (last != null) {
              stretches.set(
                  stretches.size() - 1, new Timeline.Stretch(last.holds(), last.from(), tick));
            }
            stretches.add(new Timeline.Stretch(holds, tick, end));
          }
        });
    return stretches;
  }
}
