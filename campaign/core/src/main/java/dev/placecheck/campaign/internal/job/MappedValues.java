package dev.placecheck.campaign.internal.job;

import static java.util.Objects.requireNonNull;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.edit.ValueEditor;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.Data;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import dev.placecheck.scheduler.internal.mapping.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Tries values of a user's attributes on the scheduler before a run relies on them. An adapter
 * checks that a target exists, but only a value shows whether its type and its fields suit it.
 */
final class MappedValues {
  /** So many rejections, and no acceptance, are about the place and not about a value. */
  private static final int FEWEST_REJECTIONS = 5;

  private final Map<String, Target> targets;
  private final Set<String> accepted = new HashSet<>();
  private final Map<String, List<Rejection>> rejected = new TreeMap<>();

  private record Rejection(ValueEditor place, Target target, String reason, Question question) {
    boolean standsWithoutValues(Scheduler scheduler) {
      Case full = question.problem();
      Case bare =
          full.withAttributes(Map.of())
              .withCluster(
                  full.nodes().stream()
                      .map(node -> new Node(node.id(), node.state(), node.capacity(), Map.of()))
                      .toList(),
                  full.vms().stream()
                      .map(vm -> new Vm(vm.id(), vm.state(), vm.host(), vm.demand(), Map.of()))
                      .toList());
      boolean stripped =
          requireNonNull(place.root().attribute()).owner() != Attribute.Owner.ACTIONS
              && full.events().isEmpty();
      return stripped && scheduler.ask(question.about(bare)).equals(new Answer.Unsupported(reason));
    }

    boolean namesItsPlace() {
      return reason.contains(place.name())
          || reason.contains(target.pointer().get(target.pointer().size() - 1));
    }
  }

  MappedValues(Mapping mapping) {
    targets = mapping.targets();
  }

  /** Throws a {@link BadInputException} at the target of a place for which no value will do. */
  void check(Examiner examiner, Subject subject) {
    Space space = subject.space();
    if (space.attributesOf(subject.rules()).stream()
        .noneMatch(read -> targets.containsKey(read.path()))) {
      return;
    }
    List<Sample> samples =
        Job.random(space, subject.name(), FuzzSettings.defaults(), 0).block(0).samples();
    List<Question> questions =
        samples.stream().map(sample -> examiner.question(sample.trial())).toList();
    List<Answer> answers = examiner.scheduler().askAll(questions);
    for (int i = 0; i < samples.size(); i++) {
      Trial trial = samples.get(i).trial();
      note(ValueEditor.all(trial, space.attributesIn(trial)), questions.get(i), answers.get(i));
    }
    rejected.keySet().removeAll(accepted);
    rejected.values().stream()
        .filter(all -> all.size() >= FEWEST_REJECTIONS)
        .map(all -> all.get(0))
        .filter(first -> !first.standsWithoutValues(examiner.scheduler()))
        .min(Comparator.comparing((Rejection first) -> !first.namesItsPlace()))
        .ifPresent(
            first -> {
              throw first
                  .target
                  .source()
                  .error(
                      "the scheduler takes no value of "
                          + first.place.path()
                          + " here, such as "
                          + Data.text(requireNonNull(first.place.value()))
                          + ": "
                          + first.reason.lines().findFirst().orElse("")
                          + "\nCorrect the target, or the attribute's type and field names.");
            });
  }

  private void note(List<ValueEditor> places, Question question, Answer answer) {
    Set<String> seen = new HashSet<>();
    for (ValueEditor place : places) {
      Attribute attribute = place.root().attribute();
      Target target = attribute == null ? null : targets.get(attribute.path());
      if (target != null && place.value() != null && seen.add(place.path())) {
        if (answer instanceof Answer.Unsupported unsupported) {
          rejected
              .computeIfAbsent(place.path(), unused -> new ArrayList<>())
              .add(new Rejection(place, target, unsupported.reason(), question));
        } else {
          accepted.add(place.path());
        }
      }
    }
  }
}
