package dev.placecheck.fuzzer.internal.generate;

import static java.util.Objects.requireNonNull;

import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.edit.ValueEditor;
import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.Case;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Probe;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.scenario.Victims;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes scenarios in which a VM must evict. One instance serves one block. It changes values at
 * random, and keeps the scenarios in which the comparisons of the rule come out in a way that is
 * rare so far, so that every part of the order among victims gets to decide.
 */
final class Evictions {
  private static final int CHANGES = 40;
  private static final int CHANGES_TO_BE_UNLIKE = 70;
  private static final int SCENARIOS_PER_STAGE = 8;

  private final Map<String, Integer> outcomes = new HashMap<>();

  List<Case> on(Stage stage) {
    Case cluster =
        stage.blocked(stage.drawn().toCase()).map(blocked -> entitled(stage, blocked)).orElse(null);
    List<List<String>> options =
        cluster == null ? List.of() : stage.shuffled(options(stage, cluster));
    if (cluster == null || options.isEmpty()) {
      return List.of();
    }
    List<Case> found = new ArrayList<>();
    // With a single option, there is only the right to evict to get wrong.
    if (options.size() == 1 || stage.dice().percent(20)) {
      if (stage.dice().percent(10)) {
        found.add(cluster);
        stage
            .overturned(choice(stage, cluster, options.get(0), List.of()), any -> true)
            .ifPresent(found::add);
      }
    } else {
      options =
          options.stream().sorted(Comparator.comparing(victims -> victims.size() == 1)).toList();
      List<String> some = options.get(0);
      ScenarioState state = ScenarioState.startOf(cluster);
      List<String> beside = state.vmsOn(state.vm(some.get(0)).orElseThrow().host());
      Optional<List<String>> elsewhere =
          options.stream()
              .filter(other -> Collections.disjoint(other, beside))
              .reduce((first, last) -> last);
      if (elsewhere.isEmpty() && stage.dice().percent(70)) {
        return List.of();
      }
      List<String> others = elsewhere.orElse(options.get(1));
      if (some.size() == 1 && stage.dice().percent(50)) {
        return List.of();
      }
      explore(
          stage,
          some.size() > 1 ? madeUnlike(stage, cluster, some, others) : cluster,
          some,
          others,
          found);
    }
    return found.stream().map(each -> each.withEvents(List.of(stage.submission()))).toList();
  }

  /** A scheduler sums a set of victims up, which can go wrong only where they differ. */
  private static Case madeUnlike(Stage stage, Case start, List<String> some, List<String> others) {
    Case cluster = start;
    int unlike = unlikeness(stage, cluster, some, others);
    for (int step = 0; step < CHANGES_TO_BE_UNLIKE; step++) {
      Case next = stage.mutated(cluster);
      Trial both =
          choice(stage, next, Stream.concat(some.stream(), others.stream()).toList(), List.of());
      Oracle oracle = stage.choices().space().oracle();
      int more =
          next.equals(cluster) || !oracle.isLegal(both) || !oracle.judge(both, both.uses()).holds()
              ? Integer.MIN_VALUE
              : unlikeness(stage, next, some, others);
      if (more >= unlike) {
        cluster = next;
        unlike = more;
      }
    }
    return cluster;
  }

  /**
   * Returns how differently the rule's tests come out for the first two victims, each taken alone.
   * A tie between the two sets adds to it, as a later test then decides.
   */
  private static int unlikeness(Stage stage, Case cluster, List<String> some, List<String> others) {
    if (some.size() < 2) {
      return 0;
    }
    List<Integer> first = outcomeOf(choice(stage, cluster, some.subList(0, 1), others));
    List<Integer> second = outcomeOf(choice(stage, cluster, some.subList(1, 2), others));
    // An empty record is the easiest way to differ, and often has a defect of its own that would
    // hide others.
    long empty =
        ValueEditor.all(stage.trial(cluster), stage.attributes()).stream()
            .filter(
                place -> place.domain() instanceof Domain.Fields && Data.NONE.equals(place.value()))
            .count();
    int ties = Collections.frequency(outcomeOf(choice(stage, cluster, some, others)), 0);
    return 2
            * IntStream.range(0, first.size())
                .map(i -> Math.abs(first.get(i) - second.get(i)))
                .sum()
        + ties
        - first.size() * (int) empty;
  }

  private void explore(
      Stage stage, Case start, List<String> some, List<String> others, List<Case> found) {
    Case cluster = start;
    int unlike = unlikeness(stage, start, some, others);
    String latest = "";
    int seen = Block.SIZE;
    for (int step = 0; step < CHANGES && found.size() < SCENARIOS_PER_STAGE; step++) {
      Case next = step == 0 ? start : stage.mutated(cluster);
      Trial choice = choice(stage, next, some, others);
      if (!stage.choices().space().oracle().isLegal(choice)) {
        continue;
      }
      String outcome =
          Math.min(2, some.size()) + " " + Math.min(2, others.size()) + outcomeOf(choice) + unlike;
      int count = outcomes.getOrDefault(outcome, 0);
      if (unlikeness(stage, next, some, others) < unlike) {
        continue;
      }
      boolean isNew =
          (!outcome.equals(latest)
                  || (unlike > 4 && !next.equals(cluster) && stage.dice().percent(30)))
              && stage.dice().below(1 + count * count) == 0;
      if (count <= seen + 1
          && (!isNew || options(stage, next).containsAll(List.of(some, others)))) {
        cluster = next;
        latest = outcome;
        seen = isNew ? outcomes.merge(outcome, 1, Integer::sum) : count;
        if (isNew) {
          found.add(next);
        }
      }
    }
  }

  /**
   * Returns how each test of the rule's own formula comes out; for integers, which is the greater.
   */
  private static List<Integer> outcomeOf(Trial choice) {
    Use use = choice.uses().get(0);
    Probe probe =
        Probe.on(
                choice,
                Simulation.until(choice.schedule(), Simulation.INITIAL).state(),
                (first, second) -> false)
            .apply(use);
    Step boot = choice.schedule().steps().get(0);
    probe.bind(use.rule().definition().placed().get(0).variable(), boot.subject());
    probe.bind(use.rule().definition().placed().get(1).variable(), boot.to());
    return outcomeOf(probe, probe.body()).boxed().toList();
  }

  private static IntStream outcomeOf(Probe probe, Expr test) {
    if (test instanceof Expr.Binary e && e.left().type() == Type.Scalar.BOOL) {
      return IntStream.concat(outcomeOf(probe, e.left()), outcomeOf(probe, e.right()));
    }
    try {
      return IntStream.of(
          test instanceof Expr.Binary e
                  && e.left().type() == Type.Scalar.INT
                  && e.right().type() == Type.Scalar.INT
              ? compared(probe.scalar(e.left()), probe.scalar(e.right()))
              : 1 + (int) probe.scalar(test));
    } catch (SpecException guarded) {
      return IntStream.of(1);
    }
  }

  /** Gives 0 only for a tie of something with something. */
  private static int compared(long left, long right) {
    return left == 0 && right == 0 ? -1 : Long.compare(left, right);
  }

  private static List<List<String>> options(Stage stage, Case cluster) {
    return !stage.allowed(cluster).isEmpty()
        ? List.of()
        : Victims.options(stage.rules(), ScenarioState.startOf(cluster), stage.vm())
            .values()
            .stream()
            .flatMap(List::stream)
            .toList();
  }

  private static Trial choice(
      Stage stage, Case cluster, List<String> victims, List<String> instead) {
    ScenarioState state = ScenarioState.startOf(cluster);
    return stage
        .rules()
        .eviction(
            state,
            stage.vm(),
            requireNonNull(state.vm(victims.get(0)).orElseThrow().host()),
            victims,
            instead);
  }

  /** Mostly lets the VM evict all the others. */
  private static Case entitled(Stage stage, Case cluster) {
    List<String> running =
        cluster.vms().stream().filter(vm -> vm.host() != null).map(Vm::id).toList();
    if (running.isEmpty() || stage.dice().percent(15)) {
      return cluster;
    }
    Trial all = choice(stage, cluster, running, List.of());
    return stage.choices().space().oracle().judge(all, all.uses()).holds()
        ? cluster
        : stage.overturned(all, any -> true).orElse(cluster);
  }
}
