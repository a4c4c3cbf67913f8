package dev.placecheck.campaign.internal.check;

import static java.util.stream.Collectors.toMap;

import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Label;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.Renamer;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Question;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Asks a scheduler that claims a complete search again, in ways that cannot change whether there is
 * a solution. It needs no spec.
 */
public final class ConsistencyCheck implements Check {
  /** A way to ask again. Ids hash the names. */
  public enum Variation {
    ASKED_AGAIN,
    REORDERED,
    RENAMED,
    CONSTRAINTS_REPEATED,
    CONSTRAINT_DROPPED
  }

  /**
   * The scheduler solves only one of a problem and its variation.
   *
   * @param refusesVariation whether that is the one which it refuses
   */
  public record Inconsistent(Variation variation, boolean refusesVariation) implements Evidence {
    @Override
    public String kind() {
      return variation.name();
    }

    @Override
    public String check() {
      return "consistency";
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

  /** Most answers are consistent, so all variations are first tried as one. */
  @Override
  public List<Outcome> reviewAll(
      Examiner before, List<Question> questions, List<Outcome> outcomes) {
    List<Integer> owners = new ArrayList<>();
    List<Question> screens = new ArrayList<>();
    for (int i = 0; i < outcomes.size(); i++) {
      Outcome outcome = outcomes.get(i);
      if (outcome.label() == Label.SUCCESS) {
        Question question = briefly(questions.get(i));
        screens.add(repeated(renamed(reordered(question))));
        dropped(before.space(), question, outcome).forEach(screens::add);
        owners.addAll(Collections.nCopies(screens.size() - owners.size(), i));
      }
    }
    List<Answer> answers = screens.isEmpty() ? List.of() : before.scheduler().askAll(screens);
    List<Outcome> reviewed = new ArrayList<>(outcomes);
    for (int i = 0; i < answers.size(); i++) {
      int owner = owners.get(i);
      if (contradicts(answers.get(i), outcomes.get(owner))) {
        reviewed.set(owner, singledOut(before, questions.get(owner), outcomes.get(owner)));
      }
    }
    return reviewed;
  }

  private static Outcome singledOut(Examiner examiner, Question question, Outcome outcome) {
    for (Variation variation : Variation.values()) {
      Stream<Question> others =
          switch (variation) {
            case ASKED_AGAIN -> Stream.of(question, question);
            case REORDERED -> Stream.of(reordered(question));
            case RENAMED -> Stream.of(renamed(question));
            case CONSTRAINTS_REPEATED -> Stream.of(repeated(question));
            case CONSTRAINT_DROPPED -> dropped(examiner.space(), question, outcome);
          };
      if (others.map(examiner.scheduler()::ask).anyMatch(answer -> contradicts(answer, outcome))) {
        return new Outcome(
            outcome.asked(),
            Label.OVER_FILTERING,
            outcome.answer(),
            outcome.returned(),
            new Inconsistent(variation, outcome.answer() instanceof Answer.Planned));
      }
    }
    return outcome;
  }

  private static boolean contradicts(Answer other, Outcome first) {
    return first.answer() instanceof Answer.Planned
        ? other instanceof Answer.Refused
        : other instanceof Answer.Planned;
  }

  private static Question briefly(Question question) {
    return Question.free(
        question.problem(), question.goal(), question.timeLimit().dividedBy(SHORTER));
  }

  private static Question reordered(Question question) {
    Case problem = question.problem();
    return question.about(
        problem
            .withCluster(reversed(problem.nodes()), reversed(problem.vms()))
            .withConstraints(reversed(problem.constraints())));
  }

  /** Each VM and node takes the id of the next. Turning the ids round would undo a reordering. */
  private static Question renamed(Question question) {
    Case problem = question.problem();
    Map<String, String> ids = new HashMap<>();
    for (List<String> kind :
        List.of(
            problem.vms().stream().map(Vm::id).sorted().toList(),
            problem.nodes().stream().map(Node::id).sorted().toList())) {
      IntStream.range(0, kind.size())
          .forEach(i -> ids.put(kind.get(i), kind.get((i + 1) % kind.size())));
    }
    if (ids.size() < problem.vms().size() + problem.nodes().size()) {
      return question; // A VM has a node's id, so an argument could mean either.
    }
    Goal goal = question.goal();
    return Question.free(
        Renamer.renamed(problem, ids),
        new Goal(
            rekeyed(goal.vms(), ids),
            rekeyed(goal.nodes(), ids),
            rekeyed(goal.vmDurations(), ids),
            rekeyed(goal.nodeDurations(), ids),
            goal.openNodes().stream().map(ids::get).collect(Collectors.toSet())),
        question.timeLimit());
  }

  private static Question repeated(Question question) {
    List<Constraint> once = question.problem().constraints();
    return question.about(
        question.problem().withConstraints(Stream.concat(once.stream(), once.stream()).toList()));
  }

  /**
   * One that lifts a capacity, or lets the scheduler lower a demand, may be what makes the problem
   * solvable.
   */
  private static Stream<Question> dropped(Space space, Question question, Outcome outcome) {
    List<Use> uses = outcome.trial().uses();
    return IntStream.range(0, outcome.answer() instanceof Answer.Planned ? uses.size() : 0)
        .filter(i -> !uses.get(i).rule().liftsCapacity() && !uses.get(i).rule().isPlacement())
        .filter(i -> !space.choosesAllocations(List.of(uses.get(i))))
        .mapToObj(
            i ->
                question.about(
                    question
                        .problem()
                        .withConstraints(
                            Edits.without(question.problem().constraints(), other -> other == i))));
  }

  private static <T> Map<String, T> rekeyed(Map<String, T> values, Map<String, String> ids) {
    return values.entrySet().stream()
        .collect(
            toMap(each -> ids.getOrDefault(each.getKey(), each.getKey()), Map.Entry::getValue));
  }

  private static <T> List<T> reversed(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.reverse(copy);
    return copy;
  }
}
