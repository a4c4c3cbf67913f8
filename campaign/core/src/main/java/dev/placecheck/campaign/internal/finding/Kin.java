package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.ScenarioShape;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.edit.StepEditor;
import dev.placecheck.fuzzer.internal.edit.VmEditor;
import dev.placecheck.fuzzer.internal.shrink.TrialShrinker;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Walks from a minimal case to others that fail alike, by one change at a time: the restriction, an
 * action, or which VM has which attributes.
 */
final class Kin {
  private static final int MOST_QUESTIONS = 12;
  private static final int MOST_STEPS = 4;
  private static final int MOST_EDITS = 2;

  private Kin() {}

  /** Returns what a case shares with those that a campaign would not tell from it. */
  private static String markOf(Oracle oracle, Outcome failure) {
    Schedule schedule = failure.trial().schedule();
    return Digest.of(
        FailureKey.of(oracle, failure)
            + (schedule.isScenario()
                ? ""
                : AttributeShape.ofMinimal(oracle, failure.trial())
                    + schedule.vms().stream()
                        .flatMap(vm -> ScenarioShape.of(vm.attributes()))
                        .sorted()
                        .distinct()
                        .toList()));
  }

  /** Returns the marks of that case and of those that it reaches. */
  static Set<String> of(Examiner examiner, Outcome minimal) {
    Oracle oracle = examiner.oracle();
    Set<String> marks = new TreeSet<>(Set.of(markOf(oracle, minimal)));
    if (!Variations.apply(minimal) || minimal.trial().schedule().steps().size() > MOST_STEPS) {
      return marks;
    }
    Examiner exact = examiner.within(other -> false);
    Set<String> tried = new HashSet<>(marks);
    List<Trial> reached = List.of(minimal.trial());
    for (int edits = 0; edits < MOST_EDITS; edits++) {
      List<Trial> next = new ArrayList<>();
      for (Trial variant : reached.stream().flatMap(trial -> neighbours(oracle, trial)).toList()) {
        if (tried.size() > MOST_QUESTIONS || !TrialShrinker.isValid(oracle, variant)) {
          continue;
        }
        Sample sample = examiner.judge(variant);
        if (!breaksAlike(sample, minimal.asked())) {
          continue;
        }
        String mark = markOf(oracle, new Outcome(sample, minimal.label(), minimal.answer(), null));
        if (tried.add(mark) && exact.examine(sample).failsLike(minimal)) {
          marks.add(mark);
          next.add(variant);
        }
      }
      reached = next;
    }
    return marks;
  }

  private static Stream<Trial> neighbours(Oracle oracle, Trial trial) {
    return Stream.of(
            Experiments.discrete(oracle, trial),
            StepEditor.all(trial)
                .flatMap(action -> Stream.of(action.with(null), action.doneBeforehand())),
            Experiments.otherActions(trial),
            attributesSwapped(trial))
        .flatMap(variants -> variants);
  }

  private static Stream<Trial> attributesSwapped(Trial trial) {
    return VmEditor.all(trial)
        .filter(vm -> vm.destination() != Schedule.NONE)
        .flatMap(
            vm ->
                VmEditor.all(trial)
                    .limit(MOST_QUESTIONS)
                    .filter(other -> !other.setup().attributes().equals(vm.setup().attributes()))
                    .map(
                        other ->
                            new VmEditor(
                                    vm.with(vm.setup().withAttributes(other.setup().attributes())),
                                    other.position())
                                .with(other.setup().withAttributes(vm.setup().attributes()))));
  }

  /** Overlooking a violation that precedes the plan is a defect of its own. */
  private static boolean breaksAlike(Sample one, Sample other) {
    return breaches(one).equals(breaches(other));
  }

  private static List<String> breaches(Sample sample) {
    return sample.verdict().violations().stream()
        .map(violation -> violation.use().rule().name() + violation.isInitial())
        .toList();
  }
}
