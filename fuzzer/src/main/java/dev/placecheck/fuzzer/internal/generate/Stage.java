package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.Changes;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.edit.Ids;
import dev.placecheck.fuzzer.internal.edit.ValueEditor;
import dev.placecheck.fuzzer.internal.exhaustive.Reading;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.CaseValidator;
import dev.placecheck.model.internal.Indexer;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.VmSetup;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.scenario.Forecast;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A small cluster with one ready VM, around which scenarios are made, and the means to change what
 * the rules say of that VM.
 *
 * @param vm the id of the ready VM
 * @param crossings how often each path has changed a verdict in this block
 */
record Stage(
    Choices choices, Trial drawn, ScenarioRules rules, String vm, Map<String, Integer> crossings) {
  private static final int BLOCKING_TRIES = 5;

  /** Returns null if no legal values turned up. */
  static @Nullable Stage draw(Choices choices, Map<String, Integer> crossings) {
    List<Rule> rules = rulesOfCase(choices);
    Schedule schedule =
        choices.values().furnished(cluster(choices, rules), choices.space().attributesOf(rules));
    List<Use> uses = new ArrayList<>();
    for (Rule rule : rules) {
      Use use =
          ScenarioRules.isOnEvictions(rule)
              ? new Use(rule, Collections.nCopies(2, Argument.of(LongList.EMPTY)))
              : new ArgumentDrawer(choices).draw(rule, schedule);
      if (use == null) {
        return null;
      }
      uses.add(use);
    }
    Trial raw = new Trial(schedule, uses);
    Trial legal = new ValueSearch(choices, raw).repaired(raw);
    return legal == null
        ? null
        : new Stage(
            choices,
            legal,
            choices.space().rulesIn(legal),
            Ids.vm(schedule.vms().size() - 1),
            crossings);
  }

  /** A rule on evictions needs another that keeps the VM out, unless resources do. */
  private static List<Rule> rulesOfCase(Choices choices) {
    Rule tested = choices.subject().rules().get(0);
    List<Rule> others =
        choices.space().oracle().specs().all().stream()
            .flatMap(spec -> choices.space().rulesOf(spec, Restriction.PLACEMENT).stream())
            .filter(rule -> !ScenarioRules.isOnEvictions(rule))
            .toList();
    List<Rule> rules = new ArrayList<>(tested.isCoreRule() ? List.of() : List.of(tested));
    int more = choices.dice().below(choices.settings().mix());
    if (ScenarioRules.isOnEvictions(tested)
        && (choices.space().dialect().maxQuantity() == 0 || choices.dice().percent(30))) {
      more++;
    }
    for (; more > 0 && !others.isEmpty(); more--) {
      rules.add(choices.dice().oneOf(others));
    }
    return rules.stream().distinct().toList();
  }

  /** Few nodes leave the scheduler few choices, so that the scenario goes as it was meant to. */
  private static Schedule cluster(Choices choices, List<Rule> rules) {
    Dice dice = choices.dice();
    FuzzSettings settings = choices.settings();
    boolean evicts = rules.stream().anyMatch(ScenarioRules::isOnEvictions);
    int nodes =
        settings.nodes() != null
            ? (int) dice.in(settings.nodes())
            : evicts ? dice.oneOf(1, 2, 2, 2, 3) : dice.oneOf(1, 1, 2, 2, 3);
    int running =
        settings.vms() != null
            ? (int) Math.max(0, dice.in(settings.vms()) - 1)
            : evicts ? nodes + dice.oneOf(1, 1, 2, 2, 3) : dice.oneOf(0, 1, 1, 2, 2, 3, 4);
    boolean counts =
        choices.subject().isCoreRule()
            || (evicts && rules.size() == 1)
            || rules.stream().anyMatch(rule -> Reading.of(rule).resources());
    List<String> resources =
        counts || !settings.demands().isEmpty()
            ? choices.quantities().resources(dice, true)
            : List.of();
    long[][] loads = new long[nodes][resources.size()];
    List<VmSetup> vms = new ArrayList<>();
    for (int vm = 0; vm <= running; vm++) {
      int host = evicts && vm < nodes ? vm : dice.below(nodes);
      long[] demand = new long[resources.size()];
      for (int r = 0; r < demand.length; r++) {
        demand[r] = choices.quantities().demand(dice, resources.get(r), false, running);
        if (evicts && settings.demands().isEmpty()) {
          // A large VM among small ones needs several victims.
          demand[r] = vm < running ? dice.oneOf(1, 1, 2) : dice.oneOf(1, 2, 2, 3);
        }
        loads[host][r] += vm < running ? demand[r] : 0;
      }
      vms.add(
          VmSetup.ready(Ids.vm(vm), LongList.of(demand))
              .in(vm < running ? VmState.RUNNING : VmState.READY, host));
    }
    List<NodeSetup> setups = new ArrayList<>();
    for (long[] load : loads) {
      long[] capacity =
          Arrays.stream(load)
              .map(amount -> amount + (evicts ? dice.oneOf(0, 0, 1) : dice.oneOf(0, 0, 0, 1, 2)))
              .toArray();
      setups.add(new NodeSetup(Ids.node(setups.size()), NodeState.ONLINE, LongList.of(capacity)));
    }
    return Schedule.empty(resources).withNodes(setups).withVms(vms);
  }

  private static boolean isInAttribute(ValueEditor.Root root) {
    return root.attribute() != null;
  }

  Dice dice() {
    return choices.dice();
  }

  Changes changes() {
    return choices.space().changes().orElseThrow();
  }

  List<Attribute> attributes() {
    return choices.space().attributesIn(drawn);
  }

  Event submission() {
    return Event.of(EventKind.SUBMIT, vm);
  }

  Trial trial(Case scenario) {
    return drawn.with(new Indexer(scenario, drawn.schedule().resources()).schedule());
  }

  List<String> allowed(Case cluster) {
    return rules.allowed(ScenarioState.startOf(cluster), vm);
  }

  /** Returns the cluster with values for which no node takes the VM, if such turn up. */
  Optional<Case> blocked(Case cluster) {
    Optional<Case> now = Optional.of(cluster);
    for (int tries = 0; tries < BLOCKING_TRIES && now.isPresent(); tries++) {
      List<String> allowed = allowed(now.get());
      if (allowed.isEmpty()) {
        return now;
      }
      // A node's own attributes are the easiest obstacle, and would be nearly the only one.
      boolean ofNodes = dice().percent(35);
      now =
          overturned(
              rules.boot(now.get(), vm, dice().oneOf(allowed)),
              root -> ofNodes || !root.isOf(Attribute.Owner.NODES, root.position()));
    }
    return Optional.empty();
  }

  /** Changes some attributes until the first rule says the opposite of the VM on that node. */
  Optional<Case> crossed(Case cluster, String node, Predicate<ValueEditor.Root> roots) {
    return crossed(
        rules.boot(cluster, vm, node),
        search -> search.onlyOf(roots.and(Stage::isInAttribute)).briefly());
  }

  /**
   * Likewise for the case of a boot, with a longer search that favours the places which have seldom
   * mattered.
   */
  Optional<Case> overturned(Trial boot, Predicate<ValueEditor.Root> roots) {
    return crossed(boot, search -> search.onlyOf(roots.and(Stage::isInAttribute)));
  }

  private Optional<Case> crossed(Trial boot, UnaryOperator<ValueSearch> limits) {
    if (boot.uses().isEmpty() || choices.subject().isCoreRule()) {
      return Optional.empty();
    }
    Sample from = new Sample(boot, choices.space().oracle().judge(boot, boot.uses().subList(0, 1)));
    return limits.apply(new ValueSearch(choices, boot)).across(from, crossings).stream()
        .reduce((near, across) -> across)
        .map(found -> drawn.with(found.schedule().withSteps(List.of())).toCase());
  }

  /** Returns the scenario with one value changed, which may make it illegal. */
  Case mutated(Case scenario) {
    if (attributes().isEmpty()) {
      return scenario;
    }
    // Each attribute has the same chance, however few places it has.
    List<ValueEditor> places =
        ValueEditor.all(trial(scenario), List.of(dice().oneOf(attributes())), Stage::isInAttribute);
    if (places.isEmpty()) {
      return scenario;
    }
    ValueEditor place = dice().oneOf(places);
    // The stage's own tastes leave some fields out everywhere.
    ValueDrawer drawer =
        dice().percent(60)
            ? new ValueDrawer(dice(), choices.values().hints(), true)
            : choices.values();
    return place.with(new ValueMutator(dice(), drawer).changed(place, places, false)).toCase();
  }

  /**
   * Returns whether a scenario is one of the campaign's, and one of its events lets a waiting VM
   * in.
   */
  boolean wakes(Case scenario) {
    return admit(scenario) != null && Forecast.of(rules, scenario).wakes();
  }

  /** Returns null unless the scenario is well formed, legal and inside the dialect. */
  @Nullable Sample admit(Case scenario) {
    if (CaseValidator.problem(scenario).isPresent()) {
      return null;
    }
    Trial trial = trial(scenario);
    Oracle oracle = choices.space().oracle();
    if (!oracle.isLegal(trial)) {
      return null;
    }
    Verdict verdict = oracle.judge(trial);
    return verdict.holds() && choices.space().refusal(trial, verdict) == null
        ? new Sample(trial, verdict)
        : null;
  }

  <T> List<T> shuffled(List<T> items) {
    return Arrays.stream(dice().distinct(items.size(), items.size()))
        .mapToObj(i -> items.get((int) i))
        .toList();
  }
}
