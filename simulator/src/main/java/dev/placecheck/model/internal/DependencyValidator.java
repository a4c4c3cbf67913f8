package dev.placecheck.model.internal;

import dev.placecheck.model.Action;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Checks the {@code after} lists of a plan whose times are well formed. */
final class DependencyValidator {
  private DependencyValidator() {}

  static void check(List<Action> plan) throws Malformed {
    for (int i = 0; i < plan.size(); i++) {
      for (int entry = 0; entry < awaited(plan, i).size(); entry++) {
        checkEntry(plan, i, entry);
      }
    }
    checkAcyclic(plan);
  }

  private static void checkEntry(List<Action> plan, int index, int entry) throws Malformed {
    int other = awaited(plan, index).get(entry);
    if (other < 0 || other >= plan.size()) {
      throw malformed(
          index,
          entry,
          "the plan has no action at position " + other,
          "Positions run from 0 to " + (plan.size() - 1) + ".");
    }
    if (other == index) {
      throw malformed(
          index,
          entry,
          "the action waits for itself",
          "Positions count from 0; name another action.");
    }
    long start = plan.get(index).start();
    long end = plan.get(other).end();
    if (end > start) {
      throw malformed(
          index,
          entry,
          "the action starts at "
              + start
              + " but waits for plan["
              + other
              + "], which ends at "
              + end,
          "Start it later, or remove the dependency.");
    }
  }

  /** Time rules out all cycles but those of instant allocations. No recursion: chains are long. */
  private static void checkAcyclic(List<Action> plan) throws Malformed {
    int[] nextEntry = new int[plan.size()];
    boolean[] onPath = new boolean[plan.size()];
    Deque<Integer> path = new ArrayDeque<>();
    for (int root = 0; root < plan.size(); root++) {
      path.push(root);
      while (!path.isEmpty()) {
        int index = path.element();
        onPath[index] = nextEntry[index] < awaited(plan, index).size();
        if (!onPath[index]) {
          path.pop();
          continue;
        }
        int entry = nextEntry[index]++;
        int other = awaited(plan, index).get(entry);
        if (onPath[other]) {
          throw malformed(
              index,
              entry,
              "the action waits for plan[" + other + "], which waits for it in turn",
              "Remove a dependency to break the cycle.");
        }
        path.push(other);
      }
    }
  }

  private static List<Integer> awaited(List<Action> plan, int index) {
    List<Integer> after = plan.get(index).after();
    return after == null ? List.of() : after;
  }

  private static Malformed malformed(int index, int entry, String cause, String advice) {
    return new Malformed("plan", index, ".after[" + entry + "]", cause, advice);
  }
}
