package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.search.PlanSearch;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Question;
import java.util.List;

/**
 * Doubts a "no solution" that the case's own plan cannot disprove. If the oracle finds a valid
 * plan, the scheduler is asked about the case of that plan, which then carries its proof.
 */
public final class RefusalCheck implements Check {
  /** Counts the refusals that were neither proved right nor disproved. */
  public static final String UNPROVED = "refusals left open";

  /** A refusal that stands. */
  public record Upheld(boolean proved) implements Evidence {
    @Override
    public String kind() {
      return "";
    }

    @Override
    public List<String> counters() {
      return proved ? List.of() : List.of(UNPROVED);
    }
  }

  @Override
  public Outcome review(Examiner before, Question question, Outcome outcome) {
    if (!(outcome.answer() instanceof Answer.Refused)
        || outcome.label() != Label.SUCCESS
        || !before.space().oracle().allRules(outcome.trial()).stream()
            .map(Use::rule)
            .allMatch(Formulas::has)
        || !Goal.reachedBy(outcome.trial().toCase()).equals(question.goal())
        || !before.mayTurnToOtherCases()) {
      return outcome;
    }
    PlanSearch.Result search =
        new PlanSearch(before.space(), outcome.trial(), before.searchBudget())
            .where(before::isInScope)
            .run();
    return search
        .plan()
        .map(before::examine)
        .filter(proof -> proof.label().isDefect())
        .orElse(outcome.with(new Upheld(search.complete())));
  }
}
