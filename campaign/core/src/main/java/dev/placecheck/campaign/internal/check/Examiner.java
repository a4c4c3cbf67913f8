package dev.placecheck.campaign.internal.check;

import static java.util.stream.Collectors.joining;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.search.PlanSearch;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Puts cases to one scheduler, in one mode, and labels the answers. Thread-safe. */
public final class Examiner {
  public static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(5);

  /**
   * A busy machine must raise no alarm, so a time-out counts only if a try this much longer has one
   * too.
   */
  private static final int SECOND_TRY_FACTOR = 3;

  @SuppressWarnings("UnnecessaryLambda") // It is known by its identity.
  private static final Predicate<Trial> NO_OTHER = other -> false;

  private final Scheduler scheduler;
  private final Space space;
  private final Reach reach;
  private final Formulas formulas;
  private final Mode mode;
  private final Duration timeLimit;
  private final SpecCheck spec;
  private final List<Check> checks;
  private final Deadline deadline;
  private final Predicate<Trial> scope;
  private final boolean hasty;
  private final int searchBudget;

  /**
   * Reads the scheduler's dialect against the specs, whose verdict is then the only check.
   *
   * @param scheduler one whose questions neither throw nor hang
   */
  public Examiner(Oracle oracle, Scheduler scheduler, Mode mode, Duration timeLimit) {
    if (!scheduler.modes().contains(mode)) {
      throw new BadInputException(
          "the scheduler has no "
              + mode
              + " mode\nIt has: "
              + new TreeSet<>(scheduler.modes()).stream().map(Mode::toString).collect(joining(", "))
              + ".");
    }
    this.scheduler = scheduler;
    this.mode = mode;
    this.timeLimit = timeLimit;
    spec = SpecCheck.of(mode);
    Space whole = spec.space(oracle, SpecCheck.dialectOf(scheduler, mode));
    space = scheduler instanceof Comparing sides ? whole.keepingAlike(sides.unlikeRules()) : whole;
    reach = new Reach(oracle, space.dialect());
    formulas = new Formulas();
    hasty = false;
    searchBudget = PlanSearch.BRIEF;
    checks = List.of(new EveryNodeCheck(), spec);
    scope = any -> true;
    deadline = Deadline.NEVER;
  }

  private Examiner(
      Examiner other,
      Scheduler scheduler,
      List<Check> checks,
      Deadline deadline,
      Predicate<Trial> scope,
      boolean hasty,
      int searchBudget) {
    this.searchBudget = searchBudget;
    this.scope = scope;
    this.hasty = hasty;
    this.scheduler = scheduler;
    mode = other.mode;
    timeLimit = other.timeLimit;
    space = other.space;
    reach = other.reach;
    formulas = other.formulas;
    spec = other.spec;
    this.checks = checks;
    this.deadline = deadline;
  }

  public Examiner checkedBy(List<Check> others) {
    return new Examiner(this, scheduler, others, deadline, scope, hasty, searchBudget);
  }

  public Examiner keeping(Predicate<Check> wanted) {
    return checkedBy(checks.stream().filter(wanted).toList());
  }

  /**
   * Returns one whose checks turn to another case than the one asked about only if that meets a
   * condition.
   */
  public Examiner within(Predicate<Trial> others) {
    return new Examiner(this, scheduler, checks, deadline, others, hasty, searchBudget);
  }

  /**
   * Returns one that does, or does not, skip the slow confirmation of a defect: a shrinker needs
   * that only for its last case.
   */
  public Examiner hasty(boolean skips) {
    return new Examiner(this, scheduler, checks, deadline, scope, skips, searchBudget);
  }

  /** Returns one that puts its questions to a copy of the scheduler. */
  public Examiner asking(Scheduler copy) {
    return new Examiner(this, copy, checks, deadline, scope, hasty, searchBudget);
  }

  /** Returns one whose checks search long for a plan, as they may for a single case. */
  public Examiner thorough() {
    return new Examiner(this, scheduler, checks, deadline, scope, hasty, PlanSearch.THOROUGH);
  }

  public int searchBudget() {
    return searchBudget;
  }

  /** Returns one whose checks judge just the case that is asked about. */
  public Examiner onThatCaseAlone() {
    return within(NO_OTHER);
  }

  boolean mayTurnToOtherCases() {
    return !scope.equals(NO_OTHER);
  }

  boolean isInScope(Trial other) {
    return scope.test(other);
  }

  public boolean isHasty() {
    return hasty;
  }

  Formulas formulas() {
    return formulas;
  }

  /** Returns whether a case's formulas speak of all in it that the scheduler acts on. */
  public boolean knowsAllRulesOf(Trial trial) {
    return reach.unread(trial).isEmpty() && formulas.cover(trial);
  }

  public boolean admits(Sample other) {
    return space.refusal(other.trial(), other.verdict()) == null
        && oracle().firstIllegal(other.trial()) < 0
        && scope.test(other.trial());
  }

  /** Returns whether the scheduler gets a case's plan, and not only where it leads. */
  public boolean givesThePlan() {
    return spec.givesThePlan();
  }

  /** Returns one that holds the scheduler to each case's own plan, if the scheduler can be. */
  public Optional<Examiner> pinned() {
    return Optional.of(Mode.PINNED)
        .filter(scheduler.modes()::contains)
        .map(pinned -> new Examiner(oracle(), scheduler, pinned, timeLimit).until(deadline));
  }

  /** Returns one whose {@link #examine} throws {@link Deadline.Passed} once the grace is over. */
  public Examiner until(Deadline other) {
    return new Examiner(this, scheduler, checks, other, scope, hasty, searchBudget);
  }

  public Deadline deadline() {
    return deadline;
  }

  public Duration timeLimit() {
    return timeLimit;
  }

  public Space space() {
    return space;
  }

  public Oracle oracle() {
    return space.oracle();
  }

  public Mode mode() {
    return mode;
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  public Question question(Trial trial) {
    return reach.told(trial, Question.of(mode, trial.toCase(), timeLimit));
  }

  public Sample judge(Trial trial) {
    return new Sample(trial, oracle().judge(trial));
  }

  /** Examines any valid case; one outside the dialect is not put to the scheduler. */
  public Outcome examine(Sample sample) {
    return examine(sample, () -> spec.question(sample, timeLimit));
  }

  /** Likewise, with a question of the caller's own. */
  public Outcome examine(Sample sample, Supplier<Question> asking) {
    if (deadline.nanosLeftWithGrace() <= 0) {
      throw new Deadline.Passed();
    }
    String refusal = space.refusal(sample.trial(), sample.verdict());
    if (refusal != null) {
      return Outcome.unjudged(sample, new Answer.Unsupported(refusal));
    }
    Question question = reach.told(sample.trial(), asking.get());
    return checked(List.of(sample), List.of(question), List.of(scheduler.ask(question))).get(0);
  }

  /** Puts a question as it is, whatever the dialect says of its case. */
  public Outcome examineAnyway(Sample sample, Question question) {
    return checked(List.of(sample), List.of(question), List.of(scheduler.ask(question))).get(0);
  }

  /** Examines cases that are known to be inside the dialect. */
  public List<Outcome> examineAll(List<Sample> samples) {
    List<Question> questions = new ArrayList<>(samples.size());
    for (Sample sample : samples) {
      questions.add(reach.told(sample.trial(), spec.question(sample, timeLimit)));
    }
    return samples.isEmpty() ? List.of() : checked(samples, questions, scheduler.askAll(questions));
  }

  private List<Outcome> checked(
      List<Sample> samples, List<Question> questions, List<Answer> answers) {
    List<Outcome> outcomes = new ArrayList<>(samples.size());
    for (int i = 0; i < samples.size(); i++) {
      outcomes.add(Outcome.unjudged(samples.get(i), confirmed(questions.get(i), answers.get(i))));
    }
    for (int i = 0; i < checks.size(); i++) {
      outcomes = checks.get(i).reviewAll(checkedBy(checks.subList(0, i)), questions, outcomes);
    }
    return outcomes;
  }

  /** Returns the answer or, if that is a time-out, the answer to a second, longer try. */
  private Answer confirmed(Question question, Answer answer) {
    if (!(answer instanceof Answer.TimedOut)) {
      return answer;
    }
    long millis =
        Math.min(
            deadline.nanosLeftWithGrace() / 1_000_000,
            Math.max(1, question.timeLimit().toMillis()) * SECOND_TRY_FACTOR);
    return millis <= 0
        ? answer
        : scheduler.ask(spec.withTimeLimit(question, Duration.ofMillis(millis)));
  }

  /** Examines a case, and returns its control run if that fails alike. */
  public Outcome examineAndBlame(Trial trial) {
    return blame(List.of(examine(judge(trial)))).get(0);
  }

  /**
   * Asks again without the constraints wherever they may be blameless.
   *
   * @return for each outcome, that of its control run if it failed alike, and otherwise itself
   */
  public List<Outcome> blame(List<Outcome> asked) {
    return new ControlRuns(this).blame(asked);
  }
}
