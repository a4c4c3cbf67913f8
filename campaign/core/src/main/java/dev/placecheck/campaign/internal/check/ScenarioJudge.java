package dev.placecheck.campaign.internal.check;

import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.internal.Decisions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Goes through one played scenario, event by event, up to the first thing that is wrong. */
final class ScenarioJudge {
  private final ScenarioRules rules;
  private final boolean knowsAllRules;
  private final List<Answer.Played.Reaction> reactions;
  private final List<Event> events;
  private final List<ScenarioState> states = new ArrayList<>();
  private @Nullable Lapse lapse;
  private boolean tied;

  /** The step at which to compare the scheduler with a fresh one; 0 for none. */
  private int compared;

  /**
   * Judges it.
   *
   * @param knowsAllRules false if the scheduler may have reasons to refuse a node that the
   *     scenario's rules do not show
   */
  ScenarioJudge(ScenarioRules rules, boolean knowsAllRules, Case scenario, Answer.Played played) {
    this.rules = rules;
    this.knowsAllRules = knowsAllRules;
    reactions = played.reactions();
    events = scenario.events();
    states.add(ScenarioState.startOf(scenario));
    for (int step = 1; step < reactions.size() && lapse == null; step++) {
      lapse = judge(step).orElse(null);
    }
    int last = states.size() - 1;
    if (compared == 0
        && lapse == null
        && !holdsRoom(last)
        && !reactions.get(last).allowed().isEmpty()) {
      compared = last;
    }
  }

  private Optional<Lapse> judge(int step) {
    ScenarioState before = states.get(step - 1).after(events.get(step - 1));
    List<Decision> decisions = reactions.get(step).decisions();
    ScenarioState after = Decisions.afterAll(before, decisions).orElseThrow();
    states.add(after);
    tied |=
        decisions.stream().map(Decision::vm).distinct().count() > 1
            || (!decisions.isEmpty()
                && (before.waiting().size() > 1
                    || rules.allowed(before, decisions.get(0).vm()).size() > 1));
    boolean unhindered = knowsAllRules && !holdsRoom(step) && !holdsRoom(step - 1);
    Optional<Lapse> wrong = new DecisionJudge(rules, step, unhindered).lapse(before, decisions);
    if (wrong.isPresent()) {
      return wrong;
    }
    for (Map.Entry<String, Set<String>> survey : reactions.get(step).allowed().entrySet()) {
      String vm = survey.getKey();
      Set<String> nodes = survey.getValue();
      List<String> allowed = unhindered ? rules.allowed(after, vm) : List.of();
      if (compared == 0
          && !holdsRoom(step)
          && (!nodes.containsAll(allowed)
              || nodes.stream()
                  .anyMatch(node -> rules.fit(after, vm, node) == ScenarioRules.Fit.FORBIDDEN))) {
        compared = step;
      }
      if (after.waiting().contains(vm) && !nodes.isEmpty()) {
        return Optional.of(
            Lapse.on(Lapse.Kind.STUCK, step, vm, nodes, keptOut(states.get(step - 1), vm, nodes)));
      }
      if (after.waiting().contains(vm) && !allowed.isEmpty()) {
        compared = step;
        return Optional.of(Lapse.on(Lapse.Kind.REFUSED, step, vm, allowed, Optional.empty()));
      }
    }
    return Optional.empty();
  }

  private Optional<ScenarioRules.Objection> keptOut(
      ScenarioState state, String vm, Collection<String> nodes) {
    return nodes.stream()
        .filter(node -> state.node(node).isPresent() && state.vm(vm).isPresent())
        .findFirst()
        .flatMap(node -> rules.objection(state, vm, node));
  }

  private boolean holdsRoom(int step) {
    return reactions.get(step).decisions().stream()
        .anyMatch(decision -> decision.kind() == Decision.Kind.HOLD);
  }

  /**
   * Returns the scenario that only puts a fresh scheduler in the state to compare, if there is a
   * past that could matter.
   */
  Optional<Case> afresh() {
    boolean hasPast =
        compared > 1
            || (compared == 1
                && (events.get(0).kind() != EventKind.SUBMIT
                    || !reactions.get(1).decisions().isEmpty()));
    return hasPast ? Optional.of(states.get(compared).now()) : Optional.empty();
  }

  Playback playback() {
    return new Playback(
        events, states, reactions.subList(0, states.size()), lapse, tied, rules.speakOfEvictions());
  }

  /** Returns how it went, given what a fresh scheduler made of {@link #afresh}. */
  Playback playback(Answer.Played fresh) {
    Map<String, Set<String>> expected =
        fresh.reactions().get(fresh.reactions().size() - 1).allowed();
    for (Map.Entry<String, Set<String>> survey : reactions.get(compared).allowed().entrySet()) {
      String vm = survey.getKey();
      Set<String> own = survey.getValue();
      Set<String> theirs = expected.getOrDefault(vm, own);
      if (!own.equals(theirs)) {
        boolean more = !theirs.containsAll(own);
        List<String> nodes =
            (more ? own : theirs)
                .stream().filter(node -> !(more ? theirs : own).contains(node)).toList();
        return playback()
            .with(
                Lapse.on(
                    more ? Lapse.Kind.ALLOWS_MORE : Lapse.Kind.ALLOWS_FEWER,
                    compared,
                    vm,
                    nodes,
                    more ? keptOut(states.get(compared), vm, nodes) : Optional.empty()));
      }
    }
    return playback();
  }
}
