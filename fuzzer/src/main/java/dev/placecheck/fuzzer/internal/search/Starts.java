package dev.placecheck.fuzzer.internal.search;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The ways to time the actions of a plan. A pause only adds states, so a plan with none will do
 * wherever one with a pause does.
 */
final class Starts {
  private final Schedule schedule;

  /** The positions of the actions that may start at any tick. */
  private final int[] free;

  private final double horizon;

  Starts(Schedule schedule, Dialect dialect) {
    this.schedule = schedule;
    List<Step> steps = schedule.steps();
    free =
        IntStream.range(0, steps.size())
            .filter(
                i ->
                    !steps.get(i).isAllocation()
                        && !dialect.actionsAtZero().contains(steps.get(i).kind()))
            .toArray();
    horizon = steps.stream().mapToDouble(step -> (double) step.duration()).sum();
  }

  private double choices(int position) {
    return horizon - (double) schedule.steps().get(position).duration() + 1;
  }

  double count() {
    return Arrays.stream(free)
        .mapToDouble(this::choices)
        .reduce(1, (product, more) -> product * more);
  }

  Stream<Schedule> all() {
    return LongStream.range(0, (long) count())
        .mapToObj(
            number -> {
              List<Step> steps = new ArrayList<>(schedule.steps());
              long left = number;
              for (int position : free) {
                steps.set(position, at(steps.get(position), left % (long) choices(position)));
                left /= (long) choices(position);
              }
              return schedule.withSteps(steps);
            });
  }

  /**
   * Puts the actions in a random order, mostly one after another; nodes mostly boot first and halt
   * last.
   */
  Stream<Schedule> some(SplittableRandom random) {
    return horizon > Integer.MAX_VALUE
        ? Stream.of()
        : Stream.generate(
            () -> {
              List<Step> steps = new ArrayList<>(schedule.steps());
              boolean tidy = random.nextInt(4) > 0;
              int overlaps = random.nextInt(3);
              double[] rank = new double[steps.size()];
              Arrays.setAll(
                  rank,
                  i ->
                      random.nextDouble()
                          + (!tidy
                              ? 0
                              : steps.get(i).kind() == ActionKind.BOOT_NODE
                                  ? -2
                                  : steps.get(i).kind() == ActionKind.SHUTDOWN_NODE
                                      ? 2
                                      : steps.get(i).kind().hasDestination() ? 0 : -1));
              long start = 0;
              long end =
                  IntStream.range(0, steps.size())
                      .filter(i -> Arrays.binarySearch(free, i) < 0)
                      .mapToLong(i -> steps.get(i).end())
                      .max()
                      .orElse(0);
              for (int position :
                  Arrays.stream(free)
                      .boxed()
                      .sorted(Comparator.comparingDouble(i -> rank[i]))
                      .toList()) {
                start = random.nextInt(4) < overlaps ? start : end;
                steps.set(position, at(steps.get(position), start));
                end = Math.max(end, steps.get(position).end());
              }
              return schedule.withSteps(steps);
            });
  }

  private static Step at(Step step, long start) {
    return step.during(start, start + step.duration());
  }
}
