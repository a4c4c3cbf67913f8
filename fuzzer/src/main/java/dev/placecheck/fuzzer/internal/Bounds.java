package dev.placecheck.fuzzer.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.ClusterState;
import dev.placecheck.model.internal.LifeCycle;
import dev.placecheck.model.internal.Scenario;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.VmSetup;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Checks that a mutated case is still what the user asked for. Fresh ones mostly are by
 * construction.
 */
record Bounds(FuzzSettings settings) {
  boolean admit(Trial trial) {
    Scenario scenario = trial.scenario();
    return statesFit(scenario)
        && nodesFit(scenario)
        && durationsFit(scenario)
        && demandsFit(scenario)
        && argumentsFit(trial);
  }

  private boolean statesFit(Scenario scenario) {
    if (settings.sourceStates().isEmpty() && settings.targetStates().isEmpty()) {
      return true;
    }
    ClusterState last = Simulation.until(scenario, Long.MAX_VALUE).state();
    return IntStream.range(0, scenario.vms().size())
        .allMatch(
            vm -> {
              VmState first = scenario.vms().get(vm).state();
              // A VM that can reach no wanted state stays as it is.
              return has(settings.sourceStates(), first)
                  && (has(settings.targetStates(), last.vmState(vm))
                      || (first == last.vmState(vm) && isStuck(first)));
            });
  }

  private boolean isStuck(VmState from) {
    return Style.KINDS.stream()
        .noneMatch(
            kind ->
                LifeCycle.allows(from, kind)
                    && has(settings.targetStates(), LifeCycle.vmStateAfter(kind)));
  }

  private static boolean has(Map<VmState, Integer> weights, VmState state) {
    return weights.isEmpty() || weights.getOrDefault(state, 0) > 0;
  }

  private boolean nodesFit(Scenario scenario) {
    Integer percent = settings.offlinePercent();
    return percent == null
        || percent % 100 != 0
        || scenario.nodes().stream()
            .allMatch(
                node -> node.state() == (percent == 0 ? NodeState.ONLINE : NodeState.OFFLINE));
  }

  private boolean durationsFit(Scenario scenario) {
    Range durations = settings.durations();
    return durations == null
        || scenario.steps().stream()
            .allMatch(step -> step.isAllocation() || durations.contains(step.duration()));
  }

  private boolean demandsFit(Scenario scenario) {
    for (int r = 0; !settings.demands().isEmpty() && r < scenario.resources().size(); r++) {
      Range range = requireNonNull(settings.demands().get(scenario.resources().get(r)));
      for (VmSetup vm : scenario.vms()) {
        if (!range.contains(vm.demand().at(r))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean argumentsFit(Trial trial) {
    if (settings.arguments().isEmpty()) {
      return true;
    }
    Use use = trial.uses().get(0);
    for (int i = 0; i < use.arguments().size(); i++) {
      Parameter parameter = use.rule().parameters().get(i);
      Argument argument = use.arguments().get(i);
      Range range = settings.arguments().get(parameter.variable().name());
      long measure =
          parameter.element() == Type.Scalar.INT
              ? argument.value()
              : parameter.shape() == Parameter.Shape.GROUPS
                  ? argument.groups().size()
                  : argument.members().size();
      if (range != null && !range.contains(measure)) {
        return false;
      }
    }
    return true;
  }
}
