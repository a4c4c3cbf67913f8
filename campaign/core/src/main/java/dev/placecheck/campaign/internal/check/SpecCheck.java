package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Case;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.CaseProblem;
import dev.placecheck.model.internal.CaseValidator;
import dev.placecheck.model.internal.Dialects;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Compares a scheduler's answer with the oracle's verdict. Its subclass knows how the mode asks.
 */
public abstract sealed class SpecCheck implements Check
    permits GivenPlanCheck, ChosenPlanCheck, ScenarioCheck {
  public static SpecCheck of(Mode mode) {
    return switch (mode) {
      case FREE -> new ChosenPlanCheck();
      case SCENARIO -> new ScenarioCheck();
      case PINNED, CHECKER -> new GivenPlanCheck(mode, mode == Mode.CHECKER);
    };
  }

  /** Returns what a scheduler can be asked in a mode. */
  public static Dialect dialectOf(Scheduler scheduler, Mode mode) {
    return mode == Mode.SCENARIO && scheduler.modes().contains(mode)
        ? Dialects.inScenarios(scheduler.dialect())
        : scheduler.dialect();
  }

  Space space(Oracle oracle, Dialect dialect) {
    return new Space(oracle, dialect, givesThePlan());
  }

  /** Returns whether the scheduler gets a case's plan, and not only where it leads. */
  abstract boolean givesThePlan();

  /** Returns whether a case that holds shows that a refusal is wrong. */
  boolean isProof(Examiner examiner, Trial valid) {
    return true;
  }

  abstract Question question(Sample sample, Duration timeLimit);

  abstract Question withTimeLimit(Question question, Duration timeLimit);

  /** Judges a plan or an acceptance. */
  abstract Outcome judgeAssent(Space space, Question question, Outcome outcome);

  @Override
  public Outcome review(Examiner before, Question question, Outcome outcome) {
    if (outcome.answer() instanceof Answer.Refused) {
      // In free mode too, only a case's own valid plan proves that a solution exists.
      return outcome.asked().holds() && isProof(before, outcome.trial())
          ? new Outcome(outcome.asked(), Label.OVER_FILTERING, outcome.answer(), null)
          : outcome;
    }
    return outcome.label() == Label.SUCCESS
        ? judgeAssent(before.space(), question, outcome)
        : outcome;
  }

  static Outcome judgeReturned(
      Space space, Sample asked, Question question, Answer.Planned planned) {
    Case returned = question.problem().withPlan(planned.plan());
    Optional<CaseProblem> problem = CaseValidator.problem(returned);
    if (problem.isPresent()) {
      return crash(
          asked, "a malformed plan", problem.get() + ", in: " + Namer.describe(planned.plan()));
    }
    Trial trial = space.oracle().bind(returned, "the scheduler's plan");
    Sample judged = new Sample(trial, space.oracle().judge(trial));
    return new Outcome(
        asked, judged.holds() ? Label.SUCCESS : Label.UNDER_FILTERING, planned, judged);
  }

  /** Answers as the scheduler would have, had it noticed. Ids hash the type. */
  static Outcome crash(Sample asked, String type, String message) {
    return new Outcome(asked, Label.CRASH, new Answer.Crashed(type, message, List.of()), null);
  }
}
