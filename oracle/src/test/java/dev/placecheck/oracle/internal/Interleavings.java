package dev.placecheck.oracle.internal;

import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.execution.Edge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Every order of a small plan's starts and ends, with no pruning and no code of the explorer. */
final class Interleavings {
  private Interleavings() {}

  /**
   * Returns the plan with one event a tick, in every order that keeps a VM's allocations of one
   * resource in theirs.
   */
  static List<List<Step>> of(List<Step> steps) {
    List<List<Step>> all = new ArrayList<>();
    extend(steps, new ArrayList<>(), all);
    return all;
  }

  private static void extend(List<Step> steps, List<Integer> order, List<List<Step>> all) {
    if (order.size() == 2 * steps.size()) {
      all.add(
          IntStream.range(0, steps.size())
              .mapToObj(i -> steps.get(i).during(order.indexOf(i), order.lastIndexOf(i)))
              .toList());
    }
    for (int i = 0; i < steps.size(); i++) {
      if (Collections.frequency(order, i) < 2
          && earlierAllocationsEnded(steps, order, steps.get(i))) {
        order.add(i);
        extend(steps, order, all);
        order.remove(order.size() - 1);
      }
    }
  }

  private static boolean earlierAllocationsEnded(List<Step> steps, List<Integer> order, Step step) {
    return !step.isAllocation()
        || IntStream.range(0, steps.size())
            .allMatch(
                i -> {
                  Step other = steps.get(i);
                  return other.subject() != step.subject()
                      || other.resource() != step.resource()
                      || other.start() + other.end() >= step.start() + step.end()
                      || Collections.frequency(order, i) == 2;
                });
  }

  /** Returns all the dependencies that those times respect. */
  static List<Edge> edgesOf(List<Step> steps) {
    List<Edge> edges = new ArrayList<>();
    for (int waiter = 0; waiter < steps.size(); waiter++) {
      for (int awaited = 0; awaited < steps.size(); awaited++) {
        if (steps.get(awaited).end() <= steps.get(waiter).start()) {
          edges.add(new Edge(waiter, awaited));
        }
      }
    }
    return edges;
  }

  static boolean respects(List<Step> steps, List<Edge> edges) {
    return edges.stream()
        .allMatch(edge -> steps.get(edge.awaited()).end() <= steps.get(edge.waiter()).start());
  }
}
