package dev.placecheck.cli.internal;

import dev.placecheck.btrplace.json.internal.BtrPlaceFile;
import dev.placecheck.btrplace.json.internal.InstanceEdits;
import dev.placecheck.btrplace.json.internal.InstanceTree;
import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.replay.InstanceSolver;
import dev.placecheck.fuzzer.internal.edit.Edit;
import dev.placecheck.fuzzer.internal.search.PlanSearch;
import dev.placecheck.fuzzer.internal.shrink.Shrinker;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.ForwardingScheduler;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Shrinks a BtrPlace instance as the file that it is, so that what is not modelled stays while the
 * defect needs it.
 */
final class InstanceShrinking {
  private static final int BUDGET = 3_000;
  private static final int SEARCH_BUDGET = 20 * PlanSearch.BRIEF;

  /**
   * The smallest instance, as a file and as a case, and what comes of it.
   *
   * @param minimal false if the budget ran out
   */
  record Result(String text, CaseInputs.Input input, Outcome outcome, boolean minimal) {}

  private final Examiner examiner;
  private final Setup setup;
  private final Outcome original;
  private final Set<String> tried = new HashSet<>();
  private CaseInputs.Input input;
  private Outcome outcome;

  InstanceShrinking(Examiner examiner, Setup setup, CaseInputs.Input input, Outcome defect) {
    this.examiner =
        examiner.asking(
            new ForwardingScheduler(examiner.scheduler()) {
              /** A slow candidate is no use, so it gets no second try. */
              @Override
              public Answer ask(Question question) {
                Answer answer = scheduler.ask(question);
                return answer instanceof Answer.TimedOut
                    ? new Answer.Crashed("time-out", "", List.of())
                    : answer;
              }
            });
    this.setup = setup;
    this.input = input;
    original = defect;
    outcome = defect;
  }

  Result shrink(String text, boolean keepNames) {
    String origin = input.stored().origin();
    InstanceTree start = InstanceTree.of(text);
    if (!failsAlike(start, PlanSearch.THOROUGH)) {
      throw new BadInputException(
          origin
              + ": the scheduler answers differently on a repeat, so the instance cannot be shrunk\nReport it as flaky, as it is, or raise --case-timeout.");
    }
    Shrinker<InstanceTree> shrinker =
        new Shrinker<>(start, BUDGET, (current, candidate) -> failsAlike(candidate, SEARCH_BUDGET));
    boolean minimal =
        shrinker.reduce(
            InstanceEdits.ALL.stream().<Edit<InstanceTree>>map(edit -> edit::apply).toList());
    shrinker.adopt(shrinker.smallest().compacted());
    InstanceTree anonymous = shrinker.smallest().anonymous();
    if (!keepNames && !anonymous.equals(shrinker.smallest()) && !shrinker.adopt(anonymous)) {
      throw new BadInputException(
          origin
              + ": the failure goes away when the names are replaced\nAdd --keep-names, and read the output before you post it.");
    }
    return new Result(shrinker.smallest().root().toPrettyString(), input, outcome, minimal);
  }

  private boolean failsAlike(InstanceTree tree, int searchBudget) {
    String text = tree.root().toString();
    if (!tried.add(Digest.of(text) + text.hashCode())) {
      return false;
    }
    CaseInputs.Input candidate;
    try {
      candidate =
          CaseInputs.of(
              BtrPlaceFile.instance(text, Path.of("the shrunk instance")), examiner.oracle());
    } catch (BadInputException malformed) {
      return false;
    }
    // One that lacks what a rule needs would be another question.
    if (candidate.notChecked().size() > input.notChecked().size()) {
      return false;
    }
    InstanceSolver.Solved solved =
        new InstanceSolver(examiner, Objects.requireNonNull(candidate.instanceFor(setup)))
            .solve(original.label() == Label.OVER_FILTERING ? searchBudget : 0);
    boolean alike =
        solved.unread() == null
            && solved.outcome().failsLike(original)
            && brokenRule(solved.outcome()).equals(brokenRule(original));
    if (alike) {
      input = candidate;
      outcome = solved.outcome();
    }
    return alike;
  }

  private static Optional<Rule> brokenRule(Outcome outcome) {
    return Optional.ofNullable(outcome.returned())
        .filter(plan -> !plan.holds())
        .map(plan -> plan.verdict().first().use().rule());
  }
}
