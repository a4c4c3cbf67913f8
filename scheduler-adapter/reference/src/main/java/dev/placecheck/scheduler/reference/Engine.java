package dev.placecheck.scheduler.reference;

import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Settings;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.assignments.DecisionOperatorFactory;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMin;
import org.chocosolver.solver.search.strategy.selectors.variables.FirstFail;
import org.chocosolver.solver.search.strategy.selectors.variables.Smallest;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.IntVar;

/** Choco's settings and search for one question. Its time runs from when it is made. */
final class Engine {
  private static final Settings PLAIN = SettingsBuilder.prod().build();
  private static final Settings LEARNING = SettingsBuilder.prod().setLCG(true).build();

  /**
   * Clause learning makes a literal of each tick that a bound passes. Past this horizon one
   * propagation, which nothing interrupts, could outlast the time limit.
   */
  private static final int MAX_LEARNING_HORIZON = 4_000;

  private final Model model;

  Engine(Question question, int horizon) {
    long began = System.nanoTime();
    // Learning is what proves quickly that there is no plan. A pinned plan needs no search.
    boolean learning = question.mode() == Mode.FREE && horizon <= MAX_LEARNING_HORIZON;
    model = new Model("reconfiguration", learning ? LEARNING : PLAIN);
    model
        .getSolver()
        .addStopCriterion(
            () -> Duration.ofNanos(System.nanoTime() - began).compareTo(question.timeLimit()) > 0);
  }

  Model model() {
    return model;
  }

  /** Chooses the destinations, then the starts, and returns whether that gave a solution. */
  boolean solve(Reconfiguration plan) {
    model.getSolver().setSearch(Search.lastConflict(destinations(plan)), starts(plan));
    return model.getSolver().solve();
  }

  /** Returns whether the search ended because nothing was left to try. */
  boolean isExhausted() {
    return model.getSolver().getSearchState() == SearchState.TERMINATED;
  }

  /** A running VM tries its own host first, so that it migrates only for a reason. */
  private AbstractStrategy<IntVar> destinations(Reconfiguration plan) {
    Map<IntVar, Integer> homes = new LinkedHashMap<>();
    for (VmTransition vm : plan.vms()) {
      vm.arrival()
          .ifPresent(arrival -> homes.put(arrival.node(), vm.slices().get(0).node().getLB()));
    }
    return Search.intVarSearch(
        new FirstFail(model),
        node -> homeIfPossible(node, homes.getOrDefault(node, 0)),
        scope(homes.keySet()));
  }

  private static int homeIfPossible(IntVar node, int home) {
    return node.contains(home) ? home : node.getLB();
  }

  /** The task that can start first does so. */
  private AbstractStrategy<IntVar> starts(Reconfiguration plan) {
    List<IntVar> starts = new ArrayList<>();
    plan.vms().forEach(vm -> starts.add(vm.task().start()));
    plan.nodes().forEach(node -> starts.add(node.task().start()));
    plan.allocations().forEach(allocation -> starts.add(allocation.task().start()));
    return Search.intVarSearch(
        new Smallest(), new IntDomainMin(), DecisionOperatorFactory.makeIntSplit(), scope(starts));
  }

  /** Choco refuses a strategy over no variable, so a constant stands in. */
  private IntVar[] scope(Collection<IntVar> variables) {
    return variables.isEmpty() ? new IntVar[] {model.intVar(0)} : variables.toArray(IntVar[]::new);
  }
}
