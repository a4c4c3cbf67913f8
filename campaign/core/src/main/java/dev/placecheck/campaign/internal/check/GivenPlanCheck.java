package dev.placecheck.campaign.internal.check;

import static java.util.stream.Collectors.joining;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The spec's verdict where the scheduler, or its checker, is given the whole plan. */
final class GivenPlanCheck extends SpecCheck {
  private final Mode mode;
  private final boolean asksCheckers;

  GivenPlanCheck(Mode mode, boolean asksCheckers) {
    this.asksCheckers = asksCheckers;
    this.mode = mode;
  }

  @Override
  boolean givesThePlan() {
    return true;
  }

  @Override
  Space space(Oracle oracle, Dialect dialect) {
    return asksCheckers ? Space.ofCheckers(oracle, dialect) : super.space(oracle, dialect);
  }

  @Override
  Question question(Sample sample, Duration timeLimit) {
    return Question.of(mode, sample.trial().toCase(), timeLimit);
  }

  @Override
  Question withTimeLimit(Question question, Duration timeLimit) {
    return Question.of(mode, question.problem(), timeLimit);
  }

  @Override
  Outcome judgeAssent(Space space, Question question, Outcome outcome) {
    Sample asked = outcome.asked();
    List<Action> pinned = question.problem().plan();
    if (outcome.answer() instanceof Answer.Planned planned && !pinned.equals(planned.plan())) {
      boolean choosesAllocations = space.choosesAllocations(asked.trial().uses());
      List<Action> missing = onlyIn(pinned, planned.plan(), choosesAllocations);
      List<Action> extra = onlyIn(planned.plan(), pinned, choosesAllocations);
      if (!missing.isEmpty() || !extra.isEmpty()) {
        return crash(
            asked,
            "a plan other than the pinned one",
            Stream.concat(
                    missing.stream().map(action -> "it lacks " + Namer.describe(action)),
                    extra.stream().map(action -> "it adds " + Namer.describe(action)))
                .collect(joining("; ")));
      }
      if (choosesAllocations) {
        return judgeReturned(space, asked, question, planned);
      }
      // What the scheduler chose for an action, such as its bandwidth, must be valid too.
      if (asked.holds()
          && planned.plan().stream().anyMatch(action -> !action.attributes().isEmpty())) {
        Outcome judged = judgeReturned(space, asked, question, planned);
        return judged.label() == Label.SUCCESS ? outcome : judged;
      }
    }
    return asked.holds()
        ? outcome
        : new Outcome(asked, Label.UNDER_FILTERING, outcome.answer(), null);
  }

  private static List<Action> onlyIn(
      List<Action> plan, List<Action> other, boolean ignoreAllocations) {
    Set<Action> unmatched = new HashSet<>();
    other.forEach(action -> unmatched.add(action.withAfter(null).withAttributes(Data.NONE)));
    List<Action> only = new ArrayList<>();
    for (Action action : plan) {
      if (!unmatched.remove(action.withAfter(null).withAttributes(Data.NONE))
          && !(ignoreAllocations && action.kind() == ActionKind.ALLOCATE)) {
        only.add(action);
      }
    }
    return only;
  }
}
