package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Asks a problem that the scheduler has solved again, and leaves it to choose the final state of
 * the nodes, as its users mostly do. Its first plan shows that there is a solution.
 */
public final class OpenNodesCheck implements Check {
  /** The scheduler goes wrong only when the nodes' states are left open. */
  public record LeftOpen() implements Evidence {
    @Override
    public String kind() {
      return "nodes left open";
    }

    @Override
    public String check() {
      return "open states";
    }

    @Override
    public Cause cause() {
      return Cause.UNKNOWN;
    }
  }

  private static final int SHORTER = 5;

  @Override
  public Outcome review(Examiner before, Question question, Outcome outcome) {
    return reviewAll(before, List.of(question), List.of(outcome)).get(0);
  }

  @Override
  public List<Outcome> reviewAll(
      Examiner before, List<Question> questions, List<Outcome> outcomes) {
    List<Integer> solved =
        IntStream.range(0, outcomes.size())
            .filter(
                i ->
                    outcomes.get(i).label() == Label.SUCCESS
                        && outcomes.get(i).returned() != null
                        && questions.get(i).goal().openNodes().isEmpty())
            .boxed()
            .toList();
    List<Question> open = solved.stream().map(i -> opened(questions.get(i))).toList();
    List<Answer> answers = open.isEmpty() ? List.of() : before.scheduler().askAll(open);
    List<Outcome> reviewed = new ArrayList<>(outcomes);
    for (int i = 0; i < answers.size(); i++) {
      reviewed.set(
          solved.get(i), judged(before, open.get(i), answers.get(i), outcomes.get(solved.get(i))));
    }
    return reviewed;
  }

  private static Question opened(Question fixed) {
    return Question.free(
        fixed.problem(),
        fixed.goal().leavingOpen(fixed.goal().nodes().keySet()),
        fixed.timeLimit().dividedBy(SHORTER));
  }

  private static Outcome judged(Examiner before, Question open, Answer answer, Outcome first) {
    Sample witness = first.judged();
    Outcome second = new ChosenPlanCheck().review(before, open, Outcome.unjudged(witness, answer));
    if (!second.label().isDefect()
        || (answer instanceof Answer.Refused
            && !RefusalCheck.confinement(before, open).admits(witness.trial().schedule()))) {
      return first;
    }
    // A wrong plan that also comes when its states are asked for is an ordinary finding.
    Sample wrong = second.returned();
    if (wrong != null && before.admits(wrong)) {
      Outcome fixed = before.onThatCaseAlone().examine(wrong);
      if (fixed.failsLike(second)) {
        return before.mayTurnToOtherCases() ? fixed : first;
      }
    }
    return new Outcome(
        first.asked(),
        second.label(),
        second.answer(),
        wrong == null ? witness : wrong,
        new LeftOpen());
  }
}
