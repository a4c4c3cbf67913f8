package dev.placecheck.campaign.internal.check;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Label;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
    Map<String, Deque<Integer>> suspects = new LinkedHashMap<>();
    for (int i = 0; i < judged.size() && !before.isHasty(); i++) {
      if (judged.get(i).label().isDefect()) {
        suspects
            .computeIfAbsent(likeness(before, judged.get(i)), unused -> new ArrayDeque<>())
            .add(i);
      }
    }
    // A patient play takes long, so the first that is confirmed speaks for the later ones like it.
    while (!suspects.isEmpty()) {
      List<Integer> firsts = suspects.values().stream().map(Deque::remove).toList();
      List<Question> again = firsts.stream().map(i -> questions.get(i).patiently()).toList();
      Iterator<Answer> answers = ask(before, again).iterator();
      Iterator<Outcome> replayed =
          judged(
                  before,
                  again,
                  firsts.stream()
                      .map(i -> Outcome.unjudged(outcomes.get(i).asked(), answers.next()))
                      .toList())
              .iterator();
      for (int i : firsts) {
        judged.set(i, replayed.next());
        if (judged.get(i).label().isDefect()) {
          suspects.computeIfPresent(
              likeness(before, judged.get(i)),
              (unused, later) -> {
                later.removeIf(other -> other > i);
                return later;
              });
        }
      }
      suspects.values().removeIf(Deque::isEmpty);
    }
    return judged;
  }

  /**
   * Failures that are alike here have one key, so that no finding starts from a scenario that was
   * not confirmed.
   */
  private static String likeness(Examiner examiner, Outcome failure) {
    return failure.trial().uses().stream().map(Use::rule).toList()
        + failure.site()
        + ScenarioShape.ofUnshrunk(examiner.oracle(), failure);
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
