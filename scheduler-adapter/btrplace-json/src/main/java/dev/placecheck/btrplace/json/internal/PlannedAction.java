package dev.placecheck.btrplace.json.internal;

import dev.placecheck.model.Action;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One of BtrPlace's actions, with what decides its dependencies.
 *
 * @param needs the node on which it takes room, or that it shuts down
 * @param frees the node on which it makes room
 * @param before the allocations hooked before it; likewise {@code following}
 */
record PlannedAction(
    Action action,
    @Nullable String needs,
    @Nullable String frees,
    List<Action> before,
    List<Action> following) {
  /**
   * Lists the actions, then their hooked allocations. A file holds no dependencies, as BtrPlace
   * derives them: an action that needs a node waits for those that free it and end by its start. An
   * action's hooks are part of it.
   */
  static List<Action> withDependencies(List<PlannedAction> plan) {
    Map<String, List<Integer>> freeing = new HashMap<>();
    int[] firstHook = new int[plan.size() + 1];
    firstHook[0] = plan.size();
    for (int i = 0; i < plan.size(); i++) {
      PlannedAction planned = plan.get(i);
      firstHook[i + 1] = firstHook[i] + planned.before.size() + planned.following.size();
      if (planned.frees != null) {
        freeing.computeIfAbsent(planned.frees, unused -> new ArrayList<>()).add(i);
      }
    }
    List<Action> actions = new ArrayList<>();
    List<Action> hooks = new ArrayList<>();
    for (PlannedAction planned : plan) {
      List<Integer> after = new ArrayList<>();
      for (int other : freeing.getOrDefault(planned.needs, List.of())) {
        if (plan.get(other).action.end() <= planned.action.start()) {
          after.add(other);
          IntStream.range(firstHook[other] + plan.get(other).before.size(), firstHook[other + 1])
              .forEach(after::add);
        }
      }
      int own = firstHook[actions.size()];
      planned.before.forEach(hook -> hooks.add(hook.withAfter(after)));
      planned.following.forEach(hook -> hooks.add(hook.withAfter(List.of(actions.size()))));
      IntStream.range(own, own + planned.before.size()).forEach(after::add);
      actions.add(planned.action.withAfter(after));
    }
    actions.addAll(hooks);
    return actions;
  }
}
