package dev.placecheck.report.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.campaign.internal.explain.AttributeRow;
import dev.placecheck.campaign.internal.explain.Timeline;
import dev.placecheck.campaign.internal.explain.Timeline.Bar;
import dev.placecheck.campaign.internal.explain.Timeline.Look;
import dev.placecheck.model.Case;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Lays a scenario out as a {@link Timeline}, with a column for each event and what came of it. */
final class ScenarioChart {
  private static final String NOWHERE = "";

  private final Map<String, List<Bar>> lanes = new LinkedHashMap<>();

  private ScenarioChart() {}

  /**
   * Draws it.
   *
   * @param states at the start, then after each event as far as is known
   * @param wrong the number of the event after which something was wrong, or 0
   */
  static Timeline of(Case scenario, List<ScenarioState> states, int wrong) {
    ScenarioChart chart = new ScenarioChart();
    int last = wrong > 0 ? wrong : scenario.events().size();
    List<Bar> events =
        IntStream.rangeClosed(1, last)
            .mapToObj(
                step ->
                    new Bar(
                        "",
                        Look.EVENT,
                        scenario.events().get(step - 1).toString(),
                        step,
                        step + 1L))
            .toList();
    chart.lanes.put("", new ArrayList<>());
    scenario.nodes().forEach(node -> chart.lanes.put(node.id(), new ArrayList<>()));
    for (int step = 0; step <= last && step < states.size(); step++) {
      chart.add(states.get(step), step);
      if (step > 0) {
        chart.addVictims(
            states.get(step - 1).after(scenario.events().get(step - 1)), states.get(step), step);
      }
    }
    List<Timeline.Lane> all = new ArrayList<>(List.of(new Timeline.Lane("events", events)));
    chart.lanes.forEach(
        (node, bars) -> {
          if (!node.equals(NOWHERE) || !bars.isEmpty()) {
            all.add(new Timeline.Lane(node, bars));
          }
        });
    return new Timeline(
        last,
        all,
        wrong == 0
            ? List.of()
            : List.of(
                new Timeline.Stretch(true, Simulation.INITIAL, wrong),
                new Timeline.Stretch(false, wrong, wrong + 1L)),
        AttributeRow.of(scenario));
  }

  private void add(ScenarioState state, int step) {
    state
        .away()
        .forEach(node -> extend(node.id(), node.id(), Look.NODE_OFFLINE, "not there", step));
    state.waiting().forEach(vm -> extend(NOWHERE, vm, Look.WAITING, "waiting", step));
    for (Vm vm : state.now().vms()) {
      if (vm.host() != null) {
        boolean stopping = state.isStopping(vm.id());
        extend(
            vm.host(),
            vm.id(),
            stopping ? Look.LEAVING : Look.RUNNING,
            stopping ? "stopping" : "running",
            step);
      }
    }
  }

  private void addVictims(ScenarioState before, ScenarioState after, int step) {
    for (Vm vm : before.now().vms()) {
      if (vm.host() != null && after.vm(vm.id()).isEmpty()) {
        extend(vm.host(), vm.id(), Look.LEAVING, "evicted", step);
      }
    }
  }

  private void extend(String lane, String subject, Look look, String text, int step) {
    List<Bar> bars = requireNonNull(lanes.get(lane));
    for (int i = 0; i < bars.size(); i++) {
      Bar old = bars.get(i);
      if (old.subject().equals(subject) && old.text().equals(text) && old.to() == step) {
        bars.set(i, new Bar(subject, look, text, old.from(), step + 1L));
        return;
      }
    }
    bars.add(new Bar(subject, look, text, step == 0 ? Simulation.INITIAL : step, step + 1L));
  }
}
