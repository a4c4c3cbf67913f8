package dev.placecheck.campaign.internal.diff;

import dev.placecheck.campaign.internal.check.BestEffortCheck;
import dev.placecheck.campaign.internal.check.Check;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Formulas;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts each case that the first side has answered to the others. Agreement is a success, even if
 * all are wrong. A difference becomes the defect of one side, so that a run shrinks and groups it
 * like any other.
 */
final class DiffCheck implements Check {
  private final List<String> names;
  private final List<Examiner> examiners;
  private final Space space;

  private final Formulas formulas = new Formulas();

  /** The examiners have one dialect, and the spec as their only check. */
  DiffCheck(List<String> names, List<Examiner> examiners) {
    this.names = names;
    this.examiners = examiners;
    space = examiners.get(0).space();
  }

  @Override
  public Outcome review(Examiner before, Question question, Outcome first) {
    return reviewAll(before, List.of(question), List.of(first)).get(0);
  }

  @Override
  public List<Outcome> reviewAll(Examiner before, List<Question> questions, List<Outcome> firsts) {
    List<List<Outcome>> byCase =
        firsts.stream().<List<Outcome>>map(first -> new ArrayList<>(List.of(first))).toList();
    for (Examiner other : examiners.subList(1, examiners.size())) {
      // A time-out ends a case: a difference that came with one would take hours to shrink.
      List<List<Outcome>> open =
          byCase.stream()
              .filter(answers -> answers.get(answers.size() - 1).label() != Label.TIMEOUT)
              .toList();
      Iterator<Outcome> next =
          other
              .hasty(before.isHasty())
              .examineAll(open.stream().map(answers -> answers.get(0).asked()).toList())
              .iterator();
      open.forEach(answers -> answers.add(next.next()));
    }
    return byCase.stream()
        .map(
            answers ->
                compare(
                    withBestEffortExcused(withRefusalsTested(onOneDestination(before, answers)))))
        .toList();
  }

  /**
   * A side that was wrong about another node than the first side was judged on takes all to that
   * node.
   */
  private List<Outcome> onOneDestination(Examiner before, List<Outcome> outcomes) {
    return outcomes.stream()
        .map(Outcome::asked)
        .filter(asked -> !asked.equals(outcomes.get(0).asked()))
        .filter(before::admits)
        .findFirst()
        .or(
            () ->
                outcomes.stream().map(Outcome::asked).distinct().count() > 1
                    ? Optional.of(outcomes.get(0).asked())
                    : Optional.empty())
        .map(
            asked -> examiners.stream().map(side -> side.onThatCaseAlone().examine(asked)).toList())
        .orElse(outcomes);
  }

  private Outcome compare(List<Outcome> outcomes) {
    Outcome first = outcomes.get(0);
    Replies replies =
        new Replies(
            IntStream.range(0, outcomes.size()).mapToObj(i -> reply(i, outcomes.get(i))).toList(),
            examiners.get(0).mode(),
            formulas.cover(first.trial()));
    if (replies.last().stance() == Reply.Stance.TIMES_OUT) {
      return outcomes.get(outcomes.size() - 1).with(replies);
    }
    if (replies.differ()) {
      return worst(outcomes).with(replies.blaming(worst(outcomes)));
    }
    return replies
        .firstUnanswered()
        .map(silent -> new Answer.Unsupported(silent.side() + ": " + silent.detail()))
        .map(why -> new Outcome(first.asked(), Label.UNSUPPORTED, why, null, replies))
        .orElseGet(
            () ->
                new Outcome(
                    first.asked(), Label.SUCCESS, first.answer(), first.returned(), replies));
  }

  /**
   * Where sides choose the plan, one that another side found disproves a refusal, but only if the
   * refusing side's documented limits allow that plan too.
   */
  private List<Outcome> withRefusalsTested(List<Outcome> outcomes) {
    Sample asked = outcomes.get(0).asked();
    boolean disproved = asked.holds() && formulas.cover(asked.trial());
    if (disproved
        || outcomes.stream().noneMatch(outcome -> outcome.answer() instanceof Answer.Refused)) {
      return outcomes;
    }
    Optional<Sample> proof =
        outcomes.stream()
            .filter(DiffCheck::hasValidPlan)
            .map(Outcome::judged)
            .filter(plan -> excess(plan) == null)
            .findFirst();
    if (proof.isPresent() && !asked.holds()) {
      // The case that is saved must carry its own proof, or a replay would find the refusal right.
      List<Outcome> again = examiners.stream().map(side -> side.examine(proof.get())).toList();
      if (stances(again).equals(stances(outcomes))) {
        return again;
      }
    }
    return outcomes.stream()
        .map(
            outcome -> {
              if (proof.isPresent() && outcome.answer() instanceof Answer.Refused) {
                return new Outcome(asked, Label.OVER_FILTERING, outcome.answer(), proof.get());
              }
              if (proof.isEmpty() && hasValidPlan(outcome)) {
                Answer why =
                    new Answer.Unsupported(
                        "its plan is outside the shared dialect: " + excess(outcome.judged()));
                return new Outcome(asked, Label.UNSUPPORTED, why, null);
              }
              return outcome;
            })
        .toList();
  }

  private List<Outcome> withBestEffortExcused(List<Outcome> outcomes) {
    Answer why = new Answer.Unsupported("it found no plan, where a side is only best effort");
    return IntStream.range(0, outcomes.size())
        .mapToObj(
            i ->
                BestEffortCheck.isExcused(examiners.get(i), outcomes.get(i))
                    ? new Outcome(outcomes.get(i).asked(), Label.UNSUPPORTED, why, null)
                    : outcomes.get(i))
        .toList();
  }

  private static List<Reply.Stance> stances(List<Outcome> outcomes) {
    return outcomes.stream().map(Reply.Stance::of).toList();
  }

  private static boolean hasValidPlan(Outcome outcome) {
    return outcome.returned() != null && outcome.judged().holds();
  }

  private @Nullable String excess(Sample plan) {
    return space.refusal(plan.trial(), plan.verdict());
  }

  private Reply reply(int side, Outcome outcome) {
    Trial trial = outcome.trial();
    boolean unprovenRefusal =
        outcome.answer() instanceof Answer.Refused
            && (!examiners.get(0).givesThePlan() || space.choosesAllocations(trial.uses()));
    Reply.Judgement judgement =
        !formulas.cover(trial) && outcome.isOfTheSpec()
            ? Reply.Judgement.UNKNOWN
            : outcome.label().isDefect()
                ? Reply.Judgement.WRONG
                : outcome.label() == Label.SUCCESS && !unprovenRefusal
                    ? Reply.Judgement.RIGHT
                    : Reply.Judgement.UNKNOWN;
    return Reply.of(names.get(side), outcome, judgement);
  }

  /** A crash is preferred, since its place in the code groups cases best. */
  private static Outcome worst(List<Outcome> outcomes) {
    return outcomes.stream()
        .filter(outcome -> outcome.label().isDefect())
        .min(Comparator.comparing(outcome -> outcome.label() != Label.CRASH))
        .orElseThrow();
  }
}
