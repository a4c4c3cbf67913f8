package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.search.PlanSearch;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.Confinement;
import dev.placecheck.scheduler.internal.Remarking;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Doubts a "no solution". If the oracle finds a valid plan, the scheduler is asked about the case
 * of that plan, which then carries its proof. A plan beyond a documented limit of the search proves
 * nothing.
 */
public final class RefusalCheck implements Check {
  /** Counts the refusals that were neither proved right nor disproved. */
  public static final String UNPROVED = "refusals left open";

  /** Counts the refusals that a documented limit of the search explains. */
  public static final String BY_DESIGN = "refusals by design";

  /** A valid plan exists, but none was found within the scheduler's documented limit. */
  public record ByDesign(String limit) implements Evidence {
    @Override
    public String kind() {
      return "";
    }

    @Override
    public List<String> counters() {
      return List.of(BY_DESIGN);
    }
  }

  /** The cluster breaks a rule that takes a migration, and the scheduler calls no VM misplaced. */
  public record Overlooked(String rule) implements Evidence {
    @Override
    public String kind() {
      return "nothing misplaced";
    }

    @Override
    public String check() {
      return "repair";
    }

    @Override
    public Cause cause() {
      return Cause.UNKNOWN;
    }
  }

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
    if (!(outcome.answer() instanceof Answer.Refused)) {
      return outcome;
    }
    boolean disproved = outcome.label() == Label.OVER_FILTERING;
    if (!disproved
        && !(before.formulas().cover(before.oracle().allRules(outcome.trial()))
            && Goal.reachedBy(outcome.trial().toCase()).equals(question.goal())
            && before.mayTurnToOtherCases())) {
      return outcome;
    }
    return weigh(
        before,
        question,
        outcome,
        limit ->
            before.mayTurnToOtherCases()
                ? search(
                        before.space(),
                        outcome.trial(),
                        before.searchBudget(),
                        limit,
                        before::isInScope)
                    .run()
                : new PlanSearch.Result(Optional.empty(), false),
        plan ->
            plan.equals(outcome.asked())
                ? outcome
                : Optional.of(before.examine(plan))
                    .filter(proof -> proof.label().isDefect())
                    .orElse(outcome.with(new Upheld(false))));
  }

  /** Returns a search for the plans that are within a limit, and pass a test. */
  public static PlanSearch search(
      Space space, Trial start, int budget, Confinement limit, Predicate<Trial> test) {
    return new PlanSearch(space, start, budget)
        .moving(vm -> limit.mayMove(start.schedule(), vm))
        .where(plan -> limit.admits(plan.schedule()) && test.test(plan));
  }

  /**
   * Looks for a valid plan, and then for one that the scheduler's search could have met.
   *
   * @param onDisproof gives the outcome, if there is such a plan
   */
  public static Outcome weigh(
      Examiner examiner,
      Question question,
      Outcome refusal,
      Function<Confinement, PlanSearch.Result> search,
      Function<Sample, Outcome> onDisproof) {
    PlanSearch.Result any =
        refusal.label() == Label.OVER_FILTERING
            ? new PlanSearch.Result(Optional.of(refusal.asked()), false)
            : search.apply(Confinement.NONE);
    if (any.plan().isEmpty()) {
      return refusal.with(new Upheld(any.complete()));
    }
    Confinement limit = confinement(examiner, question);
    Sample valid = any.plan().get();
    Optional<Use> overlooked =
        limit.seesNothingAmiss()
            ? Misplacement.in(examiner.oracle(), valid.trial(), question.goal())
            : Optional.empty();
    if (overlooked.isPresent()) {
      Outcome disproved = onDisproof.apply(valid);
      return disproved.label() == Label.OVER_FILTERING
          ? disproved.with(new Overlooked(overlooked.get().describe(valid.trial().schedule())))
          : disproved;
    }
    return any.plan()
        .filter(plan -> limit.admits(plan.trial().schedule()))
        .or(() -> limit.excludesAll() ? Optional.empty() : search.apply(limit).plan())
        .map(onDisproof)
        .orElseGet(
            () ->
                new Outcome(
                    refusal.asked(),
                    Label.SUCCESS,
                    refusal.answer(),
                    null,
                    new ByDesign(limit.limit())));
  }

  static Confinement confinement(Examiner examiner, Question question) {
    return examiner.space().dialect().claims().complete()
        ? Confinement.NONE
        : Remarking.of(examiner.scheduler()).confinement(question);
  }
}
