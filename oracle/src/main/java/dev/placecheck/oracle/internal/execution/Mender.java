package dev.placecheck.oracle.internal.execution;

import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * Confirms a counterexample with the plain oracle, and adds edges until the rule holds. All its
 * searches share one budget.
 */
final class Mender {
  static final int MAX_EDGES = 64;

  private final Oracle oracle;
  private final DeclaredPlan plan;
  private final Use use;
  private final long seed;
  private long budget;

  Mender(Oracle oracle, DeclaredPlan plan, Use use, Effort effort) {
    this.oracle = oracle;
    this.plan = plan;
    this.use = use;
    seed = effort.seed();
    budget = effort.budget();
  }

  MissingDependency mend(Counterexample found, boolean shortest) {
    List<PlanEvent> execution = found.region().execution();
    Trial retimed = retime(execution);
    Verdict verdict = oracle.judge(retimed, List.of(use));
    if (verdict.holds()) {
      throw new IllegalStateException(
          "The oracle does not confirm that "
              + execution
              + " breaks "
              + use.describe(retimed.schedule()));
    }
    List<Edge> edges = new ArrayList<>();
    boolean mended = false;
    Edge next = found.edge();
    while (next != null && edges.size() < MAX_EDGES) {
      edges.add(next);
      Search search = searchWith(edges);
      Counterexample left = search.counterexample();
      mended = left == null && search.isComplete();
      next = left == null || budget <= 0 ? null : left.edge();
    }
    if (mended) {
      dropNeedless(edges);
    }
    return new MissingDependency(
        List.copyOf(execution.subList(0, found.region().length())),
        shortest,
        retimed,
        verdict.first(),
        List.copyOf(edges),
        mended);
  }

  private void dropNeedless(List<Edge> edges) {
    // The last was added because the others were not enough.
    for (int i = edges.size() - 2; i >= 0 && budget > 0; i--) {
      Edge edge = edges.remove(i);
      Search search = searchWith(edges);
      if (search.counterexample() != null || !search.isComplete()) {
        edges.add(i, edge);
      }
    }
  }

  private Search searchWith(List<Edge> edges) {
    Search search =
        Search.run(new Corner(plan.plus(edges)), use, false, new Effort(Math.max(1, budget), seed));
    budget -= search.spent();
    return search;
  }

  private Trial retime(List<PlanEvent> execution) {
    List<Step> steps = new ArrayList<>(plan.steps());
    for (int tick = 0; tick < execution.size(); tick++) {
      PlanEvent event = execution.get(tick);
      Step step = steps.get(event.action());
      steps.set(event.action(), step.during(event.ends() ? step.start() : tick, tick));
    }
    return plan.trial().with(plan.trial().schedule().withSteps(steps));
  }
}
