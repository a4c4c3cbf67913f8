package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The checks on a living scheduler. What a quick play shows counts only if a patient one, alone,
 * shows something too.
 */
final class ScenarioCheck extends SpecCheck {
  @Override
  boolean givesThePlan() {
    return false;
  }

  @Override
  Space space(Oracle oracle, Dialect dialect) {
    return Space.ofScenarios(oracle, dialect);
  }

  @Override
  Question question(Sample sample, Duration timeLimit) {
    return Question.of(Mode.SCENARIO, sample.trial().toCase(), timeLimit);
  }

  @Override
  Question withTimeLimit(Question question, Duration timeLimit) {
    return Question.of(Mode.SCENARIO, question.problem(), timeLimit);
  }

  @Override
  Outcome judgeAssent(Space space, Question question, Outcome outcome) {
    return crash(outcome.asked(), "no played scenario", "it answered as it would to a plan");
  }

  @Override
  public Outcome review(Examiner before, Question question, Outcome outcome) {
    return reviewAll(before, List.of(question), List.of(outcome)).get(0);
  }

  @Override
  public List<Outcome> reviewAll(
      Examiner before, List<Question> questions, List<Outcome> outcomes) {
    List<Outcome> judged = judged(before, questions, outcomes);
    List<Integer> suspects =
        IntStream.range(0, judged.size())
            .filter(i -> judged.get(i).label().isDefect() && !before.isHasty())
            .boxed()
            .toList();
    List<Question> again = suspects.stream().map(i -> questions.get(i).patiently()).toList();
    Iterator<Answer> answers = ask(before, again).iterator();
    List<Outcome> replayed =
        suspects.stream()
            .map(i -> Outcome.unjudged(outcomes.get(i).asked(), answers.next()))
            .toList();
    Iterator<Outcome> confirmed = judged(before, again, replayed).iterator();
    suspects.forEach(i -> judged.set(i, confirmed.next()));
    return judged;
  }

  private List<Outcome> judged(Examiner before, List<Question> questions, List<Outcome> outcomes) {
    Map<Integer, ScenarioJudge> judges = new TreeMap<>();
    Map<Integer, Question> fresh = new TreeMap<>();
    List<Outcome> judged = new ArrayList<>(outcomes);
    for (int i = 0; i < outcomes.size(); i++) {
      Outcome outcome = outcomes.get(i);
      if (outcome.answer() instanceof Answer.Played played) {
        Trial trial = outcome.trial();
        ScenarioJudge judge =
            new ScenarioJudge(
                before.space().rulesIn(trial),
                before.knowsAllRulesOf(trial),
                questions.get(i).problem(),
                played);
        judges.put(i, judge);
        Optional<Question> asking = judge.afresh().map(questions.get(i)::about);
        if (asking.isPresent()) {
          fresh.put(i, asking.get());
        }
      } else if (outcome.label() == Label.SUCCESS) {
        judged.set(i, judgeAssent(before.space(), questions.get(i), outcome));
      }
    }
    Iterator<Answer> answers = ask(before, List.copyOf(fresh.values())).iterator();
    judges.forEach(
        (i, judge) ->
            judged.set(
                i, outcome(outcomes.get(i), judge, fresh.containsKey(i) ? answers.next() : null)));
    return judged;
  }

  private static Outcome outcome(Outcome played, ScenarioJudge judge, @Nullable Answer fresh) {
    Playback playback =
        fresh instanceof Answer.Played other ? judge.playback(other) : judge.playback();
    Lapse lapse = playback.lapse();
    return lapse == null && fresh != null && !(fresh instanceof Answer.Played)
        ? Outcome.unjudged(played.asked(), fresh)
        : new Outcome(
            played.asked(),
            lapse == null ? Label.SUCCESS : lapse.kind().label,
            played.answer(),
            null,
            playback);
  }

  private static List<Answer> ask(Examiner examiner, List<Question> questions) {
    return questions.isEmpty() ? List.of() : examiner.scheduler().askAll(questions);
  }
}
