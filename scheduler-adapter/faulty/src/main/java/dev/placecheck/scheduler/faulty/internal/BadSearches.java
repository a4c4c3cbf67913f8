package dev.placecheck.scheduler.faulty.internal;

import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.ForwardingScheduler;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Faults of the search in free mode. No pinned plan shows any of them. */
final class BadSearches {
  private BadSearches() {}

  static Map<String, UnaryOperator<Scheduler>> all() {
    return Map.of(
        "search-packs-first-fit",
            searching(
                (correct, question) ->
                    fitsGreedily(question) ? correct.ask(question) : new Answer.Refused("")),
        "search-takes-a-repeat-for-a-conflict",
            searching(
                (correct, question) -> {
                  List<Constraint> all = question.problem().constraints();
                  return Set.copyOf(all).size() < all.size()
                      ? new Answer.Refused("")
                      : correct.ask(question);
                }),
        "search-expects-sorted-nodes",
            searching(
                (correct, question) -> {
                  List<String> ids = question.problem().nodes().stream().map(Node::id).toList();
                  return ids.size() > 2
                          && ids.get(1).compareTo(ids.get(2)) > 0
                          && !question.problem().constraints().isEmpty()
                      ? new Answer.Refused("")
                      : correct.ask(question);
                }),
        "search-takes-all-durations-for-one", searching(BadSearches::bestAtUnitDurations));
  }

  private static UnaryOperator<Scheduler> searching(
      BiFunction<Scheduler, Question, Answer> search) {
    return correct ->
        new ForwardingScheduler(correct) {
          @Override
          public Answer ask(Question question) {
            return question.mode() == Mode.FREE
                ? search.apply(scheduler, question)
                : scheduler.ask(question);
          }

          @Override
          public List<Answer> askAll(List<Question> questions) {
            return questions.stream().map(this::ask).toList();
          }
        };
  }

  /**
   * A quick test that is meant to save a search: the VMs that are to run go, the largest first, to
   * the first node with room.
   */
  private static boolean fitsGreedily(Question question) {
    Case problem = question.problem();
    boolean unconstrained = problem.constraints().isEmpty();
    long[] room =
        problem.nodes().stream()
            .filter(node -> question.goal().nodes().get(node.id()) == NodeState.ONLINE)
            .mapToLong(node -> node.capacity().getOrDefault("cpu", Long.MAX_VALUE))
            .toArray();
    List<Long> demands =
        problem.vms().stream()
            .filter(vm -> unconstrained && question.goal().vms().get(vm.id()) == VmState.RUNNING)
            .map(vm -> vm.demand().getOrDefault("cpu", 0L))
            .sorted(Comparator.reverseOrder())
            .toList();
    for (long demand : demands) {
      OptionalInt node = IntStream.range(0, room.length).filter(i -> room[i] >= demand).findFirst();
      if (node.isEmpty()) {
        return false;
      }
      room[node.getAsInt()] -= demand;
    }
    return true;
  }

  /** It moves the VMs that would be best to move if every action took one tick. */
  private static Answer bestAtUnitDurations(Scheduler correct, Question question) {
    Goal goal = question.goal();
    if (correct.ask(
            Question.free(
                question.problem(),
                new Goal(goal.vms(), goal.nodes(), Map.of(), Map.of()),
                question.timeLimit()))
        instanceof Answer.Planned quick) {
      Stream<Constraint> roots =
          question.problem().vms().stream()
              .filter(
                  vm ->
                      vm.state() == VmState.RUNNING
                          && quick.plan().stream()
                              .noneMatch(action -> action.subject().equals(vm.id())))
              .map(vm -> new Constraint("root", Restriction.CONTINUOUS, List.of(vm.id())));
      if (correct.ask(
              question.about(
                  question
                      .problem()
                      .withConstraints(
                          Stream.concat(question.problem().constraints().stream(), roots)
                              .toList())))
          instanceof Answer.Planned rooted) {
        return rooted;
      }
    }
    return correct.ask(question);
  }
}
