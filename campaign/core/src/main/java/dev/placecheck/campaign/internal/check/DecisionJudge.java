package dev.placecheck.campaign.internal.check;

import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import dev.placecheck.oracle.internal.scenario.Victims;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.internal.Decisions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Holds what a scheduler did after one event to the rules. It may have decided in another order
 * than the one in which its decisions took effect, so any order that keeps the rules clears it.
 *
 * @param knowsAllRules false if the scheduler may have reasons to refuse a node that the rules do
 *     not show
 */
record DecisionJudge(ScenarioRules rules, int step, boolean knowsAllRules) {
  /** Every subset of them may be visited. */
  private static final int MOST_DECISIONS = 12;

  Optional<Lapse> lapse(ScenarioState before, List<Decision> all) {
    List<Decision> deeds =
        all.stream().filter(decision -> decision.kind() != Decision.Kind.HOLD).toList();
    List<Decision> evictions =
        deeds.stream().filter(decision -> decision.kind() == Decision.Kind.EVICT).toList();
    List<Lapse> lapses = new ArrayList<>();
    return deeds.size() > MOST_DECISIONS
            || someOrderWillDo(before, deeds, evictions, new HashSet<>(), lapses)
        ? Optional.empty()
        : lapses.stream().findFirst();
  }

  private boolean someOrderWillDo(
      ScenarioState state,
      List<Decision> left,
      List<Decision> evictions,
      Set<List<Decision>> tried,
      List<Lapse> lapses) {
    if (left.isEmpty() || !tried.add(left)) {
      return left.isEmpty();
    }
    for (Decision next : left) {
      if (Decisions.mayComeNext(state, next, left)) {
        Optional<Lapse> lapse =
            next.kind() == Decision.Kind.PLACE
                ? ofPlacement(state, next)
                : ofEviction(state, next, evictions);
        List<Decision> rest = new ArrayList<>(left);
        rest.remove(next);
        lapse.ifPresent(lapses::add);
        if (lapse.isEmpty()
            && someOrderWillDo(Decisions.after(state, next), rest, evictions, tried, lapses)) {
          return true;
        }
      }
    }
    return false;
  }

  private Optional<Lapse> ofPlacement(ScenarioState state, Decision placement) {
    return rules.fit(state, placement.vm(), placement.node()) != ScenarioRules.Fit.FORBIDDEN
        ? Optional.empty()
        : Optional.of(
            Lapse.on(
                Lapse.Kind.FORBIDDEN_NODE,
                step,
                placement.vm(),
                List.of(placement.node()),
                rules.objection(state, placement.vm(), placement.node())));
  }

  private Optional<Lapse> ofEviction(
      ScenarioState state, Decision eviction, List<Decision> evictions) {
    if (!rules.speakOfEvictions() || eviction.victims().isEmpty()) {
      return Optional.empty();
    }
    String vm = eviction.vm();
    String node = eviction.node();
    List<String> victims = eviction.victims();
    // Where several VMs evict at once, it cannot be told whose a victim is, nor who counted on what
    // room.
    boolean permitted =
        victims.stream()
            .allMatch(
                victim ->
                    evictions.stream()
                        .filter(each -> state.waiting().contains(each.vm()))
                        .anyMatch(
                            each ->
                                rules
                                    .objection(state, each.vm(), node, List.of(victim), List.of())
                                    .isEmpty()));
    if (!permitted) {
      return lapse(
          Lapse.Kind.PROTECTED_VICTIM,
          eviction,
          List.of(),
          rules.objection(state, vm, node, victims, List.of()));
    }
    if (evictions.size() > 1) {
      return Optional.empty();
    }
    if (rules.fit(state.without(victims), vm, node) == ScenarioRules.Fit.FORBIDDEN) {
      return lapse(
          Lapse.Kind.USELESS_EVICTION,
          eviction,
          List.of(),
          rules.objection(state.without(victims), vm, node));
    }
    return knowsAllRules
        ? needless(state, eviction).or(() -> worse(state, eviction))
        : Optional.empty();
  }

  private Optional<Lapse> needless(ScenarioState state, Decision eviction) {
    if (!rules.allowed(state, eviction.vm()).isEmpty()) {
      return lapse(Lapse.Kind.NEEDLESS_VICTIM, eviction, eviction.victims(), Optional.empty());
    }
    return eviction.victims().stream()
        .filter(
            spared ->
                rules.fit(
                        state.without(
                            eviction.victims().stream()
                                .filter(other -> !other.equals(spared))
                                .toList()),
                        eviction.vm(),
                        eviction.node())
                    == ScenarioRules.Fit.ALLOWED)
        .findFirst()
        .flatMap(
            spared ->
                lapse(Lapse.Kind.NEEDLESS_VICTIM, eviction, List.of(spared), Optional.empty()));
  }

  /**
   * Another node was the better choice only if it was so whichever victims the scheduler would have
   * taken there.
   */
  private Optional<Lapse> worse(ScenarioState state, Decision eviction) {
    Function<List<String>, Optional<ScenarioRules.Objection>> against =
        instead ->
            rules.objection(state, eviction.vm(), eviction.node(), eviction.victims(), instead);
    return Victims.options(rules, state, eviction.vm()).entrySet().stream()
        .filter(
            node ->
                node.getKey().equals(eviction.node())
                    || node.getValue().stream().map(against).allMatch(Optional::isPresent))
        .flatMap(node -> node.getValue().stream())
        .filter(instead -> against.apply(instead).isPresent())
        .findFirst()
        .flatMap(
            instead -> lapse(Lapse.Kind.WORSE_VICTIMS, eviction, instead, against.apply(instead)));
  }

  private Optional<Lapse> lapse(
      Lapse.Kind kind,
      Decision eviction,
      List<String> instead,
      Optional<ScenarioRules.Objection> objection) {
    return Optional.of(
        new Lapse(
            kind,
            step,
            eviction.vm(),
            List.of(eviction.node()),
            eviction.victims(),
            instead,
            objection.orElse(null)));
  }
}
