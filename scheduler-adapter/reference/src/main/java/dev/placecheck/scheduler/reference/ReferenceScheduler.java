package dev.placecheck.scheduler.reference;

import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.model.Dialect;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.reference.internal.Habits;
import dev.placecheck.scheduler.reference.internal.OutOfTimeException;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Request;
import dev.placecheck.scheduler.reference.internal.TooLargeException;
import dev.placecheck.scheduler.reference.internal.living.LivingReference;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.chocosolver.solver.Model;

/** Answers each question with a Choco model of its own, so threads share nothing. */
final class ReferenceScheduler implements Scheduler {

  private final RuleBook rules;
  private final Habits habits;
  private final Dialect dialect;
  private final Map<String, String> facts;

  ReferenceScheduler(RuleBook rules, Habits habits, Map<String, String> facts) {
    this.habits = habits;
    this.rules = rules;
    this.dialect = rules.dialect(facts.get(ReferenceAdapter.OBJECTIVE));
    this.facts = facts;
  }

  @Override
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public Set<Mode> modes() {
    return Set.of(Mode.PINNED, Mode.FREE, Mode.SCENARIO);
  }

  @Override
  public Map<String, String> facts() {
    return facts;
  }

  @Override
  public Answer ask(Question question) {
    if (question.mode() == Mode.SCENARIO) {
      return new LivingReference(habits, question.problem()).play(question);
    }
    try {
      return solve(question);
    } catch (OutOfTimeException late) {
      return new Answer.TimedOut();
    } catch (TooLargeException limit) {
      return new Answer.Unsupported(String.valueOf(limit.getMessage()));
    }
  }

  private Answer solve(Question question) {
    boolean free = question.mode() == Mode.FREE;
    Case problem = question.problem();
    Goal goal = question.goal();
    Request request =
        free
            ? Request.free(problem, goal, Preserve.raises(problem, goal))
            : Request.pinned(problem, goal);

    Engine engine = new Engine(question, request.horizon());
    Reconfiguration plan = new Reconfiguration(engine.model(), request);
    rules.post(plan, problem.constraints());
    if (!free) {
      Pinning.pin(plan, problem.plan());
    }
    String objective = free ? dialect.claims().minimises() : null;
    if (objective != null) {
      engine.model().setObjective(Model.MINIMIZE, Objectives.cost(objective, plan, engine.model()));
    }
    List<Action> actions = engine.solve(plan) ? SolvedPlan.read(plan) : null;
    while (actions != null && objective != null && engine.model().getSolver().solve()) {
      actions = SolvedPlan.read(plan);
    }
    if ((actions == null || objective != null) && !engine.isExhausted()) {
      return new Answer.TimedOut();
    }
    return actions == null
        ? new Answer.Refused("")
        : new Answer.Planned(free ? SolvedPlan.withDependencies(actions) : actions);
  }
}
