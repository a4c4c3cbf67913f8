package dev.placecheck.scheduler;

import dev.placecheck.model.Case;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing to ask a scheduler. Immutable. */
public final class Question {
  private final Mode mode;
  private final Case problem;
  private final @Nullable Goal goal;
  private final Duration timeLimit;
  private final boolean patient;

  private Question(
      Mode mode, Case problem, @Nullable Goal goal, Duration timeLimit, boolean patient) {
    this.patient = patient;
    this.mode = mode;
    this.problem = problem;
    this.goal = goal;
    this.timeLimit = timeLimit;
  }

  /** Asks about a case. In free mode its plan is withheld, and only gives the goal. */
  public static Question of(Mode mode, Case problem, Duration timeLimit) {
    return mode == Mode.FREE
        ? free(problem, Goal.reachedBy(problem), timeLimit)
        : new Question(mode, problem, null, timeLimit, false);
  }

  /** Asks for any plan from a case's initial state to a goal. */
  public static Question free(Case problem, Goal goal, Duration timeLimit) {
    return new Question(Mode.FREE, problem.withPlan(List.of()), goal, timeLimit, false);
  }

  /** Returns the same question about another description of its case. */
  public Question about(Case other) {
    return new Question(mode, other, goal, timeLimit, patient);
  }

  /** Returns what is asked. */
  public Mode mode() {
    return mode;
  }

  /** Returns the cluster, the constraints and, except in free mode, the plan. */
  public Case problem() {
    return problem;
  }

  /** Returns the states to reach. */
  public Goal goal() {
    return goal != null ? goal : Goal.reachedBy(problem);
  }

  /** Returns how long the scheduler may take. */
  public Duration timeLimit() {
    return timeLimit;
  }

  /** Returns the same question, as a {@linkplain #isPatient patient} one. */
  public Question patiently() {
    return new Question(mode, problem, goal, timeLimit, true);
  }

  /**
   * Returns whether a scenario is played again to confirm a finding. The scheduler is then to start
   * afresh and alone, and to be given longer to become quiet.
   */
  public boolean isPatient() {
    return patient;
  }
}
