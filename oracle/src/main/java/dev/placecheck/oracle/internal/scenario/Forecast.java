package dev.placecheck.oracle.internal.scenario;

import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.internal.ScenarioState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a scenario goes with a scheduler that keeps the rules and takes the first choice each time.
 *
 * @param states at the start, then after each event
 * @param wakes whether some event lets a VM in that was already waiting
 */
public record Forecast(List<ScenarioState> states, boolean wakes, boolean evicts) {
  public static Forecast of(ScenarioRules rules, Case scenario) {
    ScenarioState state = ScenarioState.startOf(scenario);
    List<ScenarioState> states = new ArrayList<>(List.of(state));
    boolean wakes = false;
    boolean evicts = false;
    for (Event event : scenario.events()) {
      List<String> waited = state.waiting();
      state = state.after(event);
      for (int next = 0; next < state.waiting().size(); next++) {
        String vm = state.waiting().get(next);
        Optional<ScenarioState> placed = placed(rules, state, vm);
        if (placed.isPresent()) {
          wakes |= waited.contains(vm);
          evicts |= placed.get().now().vms().size() < state.now().vms().size();
          state = placed.get();
          next = -1; // It may have let an older one in.
        }
      }
      states.add(state);
    }
    return new Forecast(states, wakes, evicts);
  }

  private static Optional<ScenarioState> placed(
      ScenarioRules rules, ScenarioState state, String vm) {
    return rules.allowed(state, vm).stream()
        .findFirst()
        .map(node -> state.placed(vm, node))
        .or(
            () -> {
              Map<String, List<List<String>>> options = Victims.options(rules, state, vm);
              return options.entrySet().stream()
                  .flatMap(
                      option ->
                          option.getValue().stream()
                              .filter(
                                  victims ->
                                      options.values().stream()
                                          .flatMap(List::stream)
                                          .allMatch(
                                              other ->
                                                  rules
                                                      .objection(
                                                          state,
                                                          vm,
                                                          option.getKey(),
                                                          victims,
                                                          other)
                                                      .isEmpty()))
                              .map(victims -> state.without(victims).placed(vm, option.getKey())))
                  .findFirst();
            });
  }

  public ScenarioState end() {
    return states.get(states.size() - 1);
  }
}
