package dev.placecheck.scheduler;

import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.scheduler.internal.Decisions;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Feeds a scenario to a living scheduler, and keeps up with what it decides. */
final class ScenarioPlayer {
  private ScenarioPlayer() {}

  static Answer play(LivingScheduler scheduler, Case scenario) {
    ScenarioState state = ScenarioState.startOf(scenario);
    scheduler.start(state.now());
    List<Answer.Played.Reaction> reactions = new ArrayList<>();
    List<Decision> decisions = List.of();
    for (Iterator<Event> events = scenario.events().iterator(); ; ) {
      Map<String, Set<String>> allowed = new TreeMap<>();
      reactions.add(new Answer.Played.Reaction(decisions, allowed));
      for (String id : events.hasNext() ? state.waiting() : state.vmsOn(null)) {
        Set<String> nodes = new TreeSet<>(scheduler.allowed(state.vm(id).orElseThrow()));
        if (nodes.stream().map(state::node).anyMatch(Optional::isEmpty)) {
          return new Answer.Crashed("a node that is not there", "it allows " + nodes, List.of());
        }
        allowed.put(id, nodes);
        if (!nodes.isEmpty() && state.waiting().contains(id)) {
          return new Answer.Played(reactions);
        }
      }
      if (!events.hasNext()) {
        return new Answer.Played(reactions);
      }
      Event event = events.next();
      if (!state.admits(event)) {
        decisions = decisions.stream().filter(each -> each.kind() == Decision.Kind.HOLD).toList();
        continue;
      }
      state = state.after(event);
      decisions = List.copyOf(scheduler.apply(event, state.now()));
      Optional<ScenarioState> next = Decisions.afterAll(state, decisions);
      if (next.isEmpty()) {
        return new Answer.Crashed(
            "an impossible decision", "after '" + event + "': " + decisions, List.of());
      }
      state = next.get();
    }
  }
}
