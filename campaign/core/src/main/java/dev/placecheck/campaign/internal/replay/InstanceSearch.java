package dev.placecheck.campaign.internal.replay;

import dev.placecheck.campaign.internal.check.RefusalCheck;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.search.PlanSearch;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.internal.LifeCycle;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.internal.Confinement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for a valid plan of an instance, over the final states of its open nodes too. */
final class InstanceSearch {
  private static final int MOST_OPEN_FOR_ALL = 10;
  private static final int SAMPLES = 32;

  private final Space space;
  private final Trial straight;
  private final Goal goal;
  private final int budget;
  private final int[] open;

  /** Takes the instance with a plan that goes straight to the goal. */
  InstanceSearch(Space space, Trial straight, Goal goal, int budget) {
    this.space = space;
    this.straight = straight;
    this.goal = goal;
    this.budget = budget;
    open =
        IntStream.range(0, straight.schedule().nodes().size())
            .filter(n -> goal.openNodes().contains(node(n).id()))
            .toArray();
  }

  PlanSearch.Result within(Confinement limit) {
    List<int[]> choices = choices();
    boolean complete = open.length <= MOST_OPEN_FOR_ALL;
    for (int[] switched : choices) {
      PlanSearch.Result result =
          RefusalCheck.search(
                  space, switching(switched), budget / choices.size(), limit, any -> true)
              .lasting(vm -> ticks(goal.vmDurations(), straight.schedule().vms().get(vm).id()))
              .run();
      if (result.plan().isPresent()) {
        return result;
      }
      complete &= result.complete();
    }
    return new PlanSearch.Result(Optional.empty(), complete);
  }

  /** Returns sets of nodes to boot or halt, the smallest first. */
  private List<int[]> choices() {
    SplittableRandom random = new SplittableRandom(0);
    Stream<int[]> sets =
        open.length <= MOST_OPEN_FOR_ALL
            ? IntStream.range(0, 1 << open.length)
                .mapToObj(
                    bits ->
                        IntStream.range(0, open.length)
                            .filter(i -> (bits >> i & 1) == 1)
                            .map(i -> open[i])
                            .toArray())
            : Stream.concat(
                Stream.of(
                    Arrays.stream(open)
                        .filter(n -> node(n).state() == NodeState.OFFLINE)
                        .toArray()),
                IntStream.range(0, SAMPLES)
                    .mapToObj(
                        share ->
                            Arrays.stream(open)
                                .filter(n -> random.nextInt(SAMPLES) < share)
                                .toArray()));
    return sets.sorted(Comparator.comparingInt(set -> set.length)).toList();
  }

  private Trial switching(int[] nodes) {
    List<Step> steps = new ArrayList<>(straight.schedule().steps());
    for (int n : nodes) {
      steps.add(
          Step.of(
              LifeCycle.actionFrom(node(n).state()),
              n,
              Schedule.NONE,
              0,
              ticks(goal.nodeDurations(), node(n).id())));
    }
    return straight.with(straight.schedule().withSteps(steps));
  }

  private NodeSetup node(int position) {
    return straight.schedule().nodes().get(position);
  }

  private static long ticks(Map<String, Long> durations, String id) {
    return Math.max(1, durations.getOrDefault(id, 1L));
  }
}
