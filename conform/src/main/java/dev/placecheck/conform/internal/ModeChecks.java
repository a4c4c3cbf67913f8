package dev.placecheck.conform.internal;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.Renamer;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the same generated cases to an adapter in several ways, in one mode. */
final class ModeChecks {
  private static final int BLOCKS = 2;
  private static final long SEED = 0;
  private static final int TIMEOUTS_FORGIVEN = 2;

  private final Examiner examiner;
  private final Consumer<Requirement> listener;
  private final Map<String, List<Outcome>> outcomes = new LinkedHashMap<>();
  private int timeouts;

  ModeChecks(Examiner examiner, Consumer<Requirement> listener) {
    this.examiner = examiner;
    this.listener = listener;
  }

  void run() {
    Requirement answers = askAll();
    listener.accept(answers);
    if (answers.hasFailed()) {
      return;
    }
    listener.accept(forEachConstraint("the dialect says what it supports", this::coverageProblem));
    listener.accept(forEachConstraint("each constraint is translated", this::translationProblem));
    Requirement repeat =
        askAgain(
            "answers do not depend on earlier questions",
            all().collect(toCollection(ArrayDeque::new)).descendingIterator(),
            UnaryOperator.identity(),
            "Build the scheduler's state afresh for each case, and fix any random seed.");
    listener.accept(repeat);
    if (!repeat.hasFailed()) {
      listener.accept(
          askAgain(
              "answers do not depend on ids",
              all().iterator(),
              Renamer::awkward,
              "Ids are any text, and their letter case counts. Map them to names of your own."));
    }
    notes();
  }

  /** Stops at the first bad answer, since each may cost a time limit or a restart. */
  private Requirement askAll() {
    String claim = claim("it answers each question as the protocol says");
    for (String name : Subject.supported(examiner.space(), null)) {
      CaseSource generator = Job.random(examiner.space(), name, FuzzSettings.defaults(), SEED);
      List<Outcome> answered = new ArrayList<>();
      outcomes.put(name, answered);
      for (int block = 0; block < (examiner.mode() == Mode.SCENARIO ? 1 : BLOCKS); block++) {
        for (Sample sample : generator.block(block).samples()) {
          Outcome outcome = examiner.examine(sample);
          String problem = answerProblem(outcome.answer());
          if (problem != null) {
            return Requirement.failed(claim, problem, sample.trial().toCase());
          }
          if (outcome.label() != Label.TIMEOUT) {
            answered.add(outcome);
          }
        }
      }
    }
    return Requirement.passed(claim);
  }

  /**
   * A search may time out now and then. A crash with frames is an exception that the adapter caught
   * and reported, as it should.
   */
  private @Nullable String answerProblem(Answer answer) {
    if (answer instanceof Answer.TimedOut
        && ++timeouts > Math.max(TIMEOUTS_FORGIVEN, all().count() / 10)) {
      return timeouts
          + " answers did not come in time\nEnd each answer with a line break, and flush it. If the"
          + " scheduler is only slow, raise --case-timeout.";
    }
    if (answer instanceof Answer.Crashed crash && crash.frames().isEmpty()) {
      return describe(crash)
          + "\nAnswer in the form that the mode asks for. Catch the scheduler's"
          + " exceptions, and report them as crashes with their frames.";
    }
    return null;
  }

  private interface Inspection {
    @Nullable String problem(String constraint, List<Outcome> answered);
  }

  private Requirement forEachConstraint(String claim, Inspection inspection) {
    List<String> problems = new ArrayList<>();
    outcomes.forEach(
        (name, answered) -> {
          String problem = inspection.problem(name, answered);
          if (problem != null) {
            problems.add(problem);
          }
        });
    return problems.isEmpty()
        ? Requirement.passed(claim(claim))
        : Requirement.failed(claim(claim), String.join("\n", problems), null);
  }

  private @Nullable String coverageProblem(String name, List<Outcome> answered) {
    if (answered.isEmpty()) {
      return "no case of " + name + " is inside the dialect\nWiden its limits, or leave it out.";
    }
    List<Outcome> refused =
        answered.stream().filter(outcome -> outcome.label() == Label.UNSUPPORTED).toList();
    return refused.size() * 10 <= answered.size()
        ? null
        : refused.size()
            + " of "
            + answered.size()
            + " cases of "
            + name
            + " are "
            + describe(refused.get(0).answer())
            + "\nState that limit in the dialect, so that such cases are not generated.";
  }

  private @Nullable String translationProblem(String name, List<Outcome> answered) {
    List<Outcome> crashes =
        answered.stream().filter(outcome -> outcome.label() == Label.CRASH).toList();
    if (crashes.size() * 2 > answered.size()) {
      return "most cases of "
          + name
          + " end in "
          + describe(crashes.get(0).answer())
          + "\nCheck whether that is the adapter's own code.";
    }
    if (examiner.mode() == Mode.SCENARIO) {
      return scenarioProblem(name, answered);
    }
    if (areAll(answered, true, Label.OVER_FILTERING)) {
      return "it refuses every valid case of "
          + name
          + "\nCheck how the cluster and the plan are passed on.";
    }
    if (examiner.mode() != Mode.FREE && areAll(answered, false, Label.UNDER_FILTERING)) {
      return "it accepts every case that breaks "
          + name
          + "\nCheck that the adapter passes it on. If it does, the scheduler itself ignores it.";
    }
    return null;
  }

  private static @Nullable String scenarioProblem(String name, List<Outcome> answered) {
    Set<String> seen =
        answered.stream()
            .flatMap(outcome -> outcome.evidence().counters().stream())
            .collect(toSet());
    if (!seen.contains(Playback.PLACED)
        || (seen.contains(Playback.MAY_EVICT) && !seen.contains(Playback.EVICTED))) {
      return "it "
          + (seen.contains(Playback.PLACED) ? "evicts" : "places")
          + " no VM in the scenarios of "
          + name
          + "\nCheck that each decision is reported, after the event that led to it.";
    }
    List<Outcome> wrong = answered.stream().filter(outcome -> outcome.label().isDefect()).toList();
    return wrong.size() * 2 <= answered.size()
        ? null
        : "most scenarios of "
            + name
            + " fail the check '"
            + wrong.get(0).evidence().check()
            + "'\nCheck that each event is passed on, and answered only once the scheduler is quiet.";
  }

  /** Where the rules leave no choice, a scenario must go as it did before. */
  private static boolean differ(Outcome first, Outcome second) {
    Predicate<Outcome> tied = outcome -> Playback.of(outcome).filter(Playback::tied).isPresent();
    return second.label() != Label.TIMEOUT
        && (second.answer().getClass() != first.answer().getClass()
            || (first.answer() instanceof Answer.Played
                && !tied.test(first)
                && !tied.test(second)
                && first.label() != second.label()));
  }

  private static boolean areAll(List<Outcome> answered, boolean holding, Label wrong) {
    Set<Label> labels =
        answered.stream()
            .filter(outcome -> outcome.asked().holds() == holding)
            .map(Outcome::label)
            .collect(toSet());
    return labels.contains(wrong) && !labels.contains(Label.SUCCESS);
  }

  private Requirement askAgain(
      String claim, Iterator<Outcome> earlier, UnaryOperator<Case> change, String advice) {
    while (earlier.hasNext()) {
      Outcome first = earlier.next();
      Case again = change.apply(first.trial().toCase());
      Outcome second = examiner.examine(examiner.judge(examiner.oracle().bind(again, "the case")));
      if (differ(first, second)) {
        return Requirement.failed(
            claim(claim),
            "the answer was " + describe(first) + ", and then " + describe(second) + "\n" + advice,
            again);
      }
    }
    return Requirement.passed(claim(claim));
  }

  private void notes() {
    outcomes.forEach(
        (name, answered) -> {
          List<Outcome> missed =
              answered.stream()
                  .filter(each -> each.label() == Label.UNDER_FILTERING && each.isOfTheSpec())
                  .toList();
          if (!missed.isEmpty() && missed.stream().allMatch(this::isBrokenBeforehand)) {
            note(
                "it misses violations of " + name + " only where one was there before the plan",
                "If the scheduler is documented to assume otherwise, declare assumedInitially.");
          }
        });
    if (timeouts > 0) {
      note(timeouts + " case(s) timed out", "If the scheduler is only slow, raise --case-timeout.");
    }
    long defects = all().filter(outcome -> outcome.label().isDefect()).count();
    if (defects > 0) {
      note(
          defects + " of " + all().count() + " answers disagree with the specs",
          "'placecheck fuzz' shrinks and explains them.");
    }
  }

  private boolean isBrokenBeforehand(Outcome outcome) {
    Sample judged = outcome.judged();
    Use broken = judged.verdict().first().use();
    return !broken.rule().isPlacement()
        && !examiner.oracle().holdsInitially(judged.trial(), broken);
  }

  private void note(String text, String advice) {
    listener.accept(new Requirement(claim(text), Requirement.Status.NOTE, advice, null));
  }

  private Stream<Outcome> all() {
    return outcomes.values().stream().flatMap(List::stream);
  }

  private String claim(String text) {
    return examiner.mode() + " mode: " + text;
  }

  private static String describe(Outcome outcome) {
    return outcome.answer() instanceof Answer.Played
        ? "a play that is labelled " + outcome.label()
        : describe(outcome.answer());
  }

  private static String describe(Answer answer) {
    if (answer instanceof Answer.Crashed crash) {
      return "a crash: "
          + crash.type()
          + ": "
          + crash.message()
          + crash.frames().stream().findFirst().map(frame -> ", at " + frame).orElse("");
    }
    if (answer instanceof Answer.Unsupported limit) {
      return "unsupported (" + limit.reason() + ")";
    }
    return answer instanceof Answer.Refused
        ? "a refusal"
        : answer instanceof Answer.TimedOut
            ? "a time-out"
            : answer instanceof Answer.Planned ? "a plan" : "an acceptance";
  }
}
