package dev.placecheck.fuzzer.internal.search;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.exhaustive.Reading;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.CaseValidator;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Facet;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.Violation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Looks for a valid plan that leads where a case's own does, with the same durations. It first
 * chooses the destinations, by the final state alone, and then the ticks. It tries them all if its
 * budget allows, and otherwise a sample that depends on the case alone.
 */
public final class PlanSearch {
  /** The plans that a campaign may try for one answer. */
  public static final int BRIEF = 1_500;

  /** Those for a case that a user asks about. */
  public static final int THOROUGH = 1_000_000;

  private static final int QUICK_STARTS = 4;

  /**
   * What it came to.
   *
   * @param complete whether every plan was ruled out, if none was found
   */
  public record Result(Optional<Sample> plan, boolean complete) {}

  private final Space space;
  private final Oracle oracle;
  private final Trial trial;
  private final SplittableRandom random = new SplittableRandom(0);
  private IntPredicate mayMove = any -> true;
  private Predicate<Trial> wanted = any -> true;
  private IntToLongFunction migration = any -> 1;
  private long budget;
  private boolean complete = true;

  public PlanSearch(Space space, Trial trial, int budget) {
    this.space = space;
    this.trial = trial;
    // A plan costs as much to judge as it is large.
    this.budget = budget / (1 + trial.schedule().vms().size() / 16);
    oracle = space.oracle();
  }

  /** Leaves the other running VMs where they are. */
  public PlanSearch moving(IntPredicate vms) {
    mayMove = vms;
    return this;
  }

  /** Says how long the migration of a VM takes, where the case's plan has none. */
  public PlanSearch lasting(IntToLongFunction ticks) {
    migration = ticks;
    return this;
  }

  /** Takes only the plans that also pass a test. */
  public PlanSearch where(Predicate<Trial> test) {
    wanted = test;
    return this;
  }

  public Result run() {
    if (isDoomed()) {
      return new Result(Optional.empty(), true);
    }
    List<Use> timeless =
        oracle.allRules(trial).stream()
            .filter(
                use ->
                    !use.rule().isPlacement()
                        && !Reading.of(use.rule()).mayRead(Facet.ORDER, Facet.CLOCK))
            .toList();
    Destinations destinations =
        new Destinations(trial.schedule(), space.dialect(), mayMove, migration);
    complete = destinations.count() <= budget / 2.0;
    List<Starts> open = new ArrayList<>();
    for (long i = 0, tries = complete ? (long) destinations.count() : budget / 2;
        i < tries && budget-- > 0;
        i++) {
      Trial together = trial.with(complete ? destinations.number(i) : destinations.any(random));
      if (timeless.stream().allMatch(use -> oracle.holdsFinally(together, use))) {
        Starts starts = new Starts(together.schedule(), space.dialect());
        Optional<Sample> found =
            first(
                Stream.concat(
                    Stream.of(together.schedule()), starts.some(random).limit(QUICK_STARTS)));
        if (found.isPresent()) {
          return new Result(found, false);
        }
        open.add(starts);
      }
    }
    open.sort(Comparator.comparingDouble(Starts::count));
    for (int i = 0; i < open.size(); i++) {
      Starts starts = open.get(i);
      long share = Math.max(0, budget) / (open.size() - i);
      boolean all = starts.count() <= (double) share;
      complete &= all;
      Optional<Sample> found = first(all ? starts.all() : starts.some(random).limit(share));
      if (found.isPresent()) {
        return new Result(found, false);
      }
    }
    // Plans with a pause, or with other allocations, are not tried.
    boolean coversAll =
        !space.choosesAllocations(trial.uses())
            && (open.isEmpty()
                || trial.uses().stream()
                    .noneMatch(use -> Reading.of(use.rule()).mayRead(Facet.CLOCK)));
    return new Result(Optional.empty(), complete && budget >= 0 && coversAll);
  }

  /** Returns whether a rule fails before any action, and whatever the actions are. */
  private boolean isDoomed() {
    return oracle.judge(trial).violations().stream()
        .filter(Violation::isInitial)
        .map(violation -> violation.use().rule())
        // With no action, the final state is the initial one.
        .filter(rule -> rule.restriction() == Restriction.CONTINUOUS)
        .anyMatch(
            rule ->
                !Reading.of(rule).mayRead(Facet.ACTIONS, Facet.ORDER, Facet.CLOCK)
                    && rule.termsOf(List.of(rule.definition().body())).stream()
                        .noneMatch(
                            term ->
                                term instanceof Expr.Unary unary
                                    && unary.operator() == Expr.UnaryOperator.FINALLY));
  }

  private Optional<Sample> first(Stream<Schedule> plans) {
    for (Iterator<Schedule> next = plans.iterator(); next.hasNext(); budget--) {
      Trial plan = trial.with(next.next());
      Verdict verdict = wanted.test(plan) ? oracle.judge(plan) : null;
      if (verdict != null
          && verdict.holds()
          && space.refusal(plan, verdict) == null
          && CaseValidator.problem(plan.toCase()).isEmpty()
          && oracle.isLegal(plan)) {
        return Optional.of(new Sample(plan, verdict));
      }
    }
    return Optional.empty();
  }
}
