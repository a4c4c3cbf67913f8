package dev.placecheck.scheduler.ganeti.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Vm;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what hail and hbal print. */
final class ToolOutput {
  /** The first node of an allocation, a relocation or an evacuation; a failure has none. */
  static final String CHOSEN = "\"result\":(\\[|\\[\\[\\[\"[^\"]*\",\"[^\"]*\",\\[)\"";

  private static final Pattern NODE = Pattern.compile(CHOSEN + "(\\w+)");
  private static final Pattern REASON =
      Pattern.compile(
          "(?s).*(?:\"info\":\"Request failed: |\\[\\[\\],\\[\\[\"\\w+\",\")((?:[^\"\\\\]|\\\\.)*+).*");
  private static final Pattern MOVE = Pattern.compile("(?m)^ *\\d+\\. (\\w+) +[\\w:]+ +=> (\\w+)");

  private ToolOutput() {}

  static Answer ofHail(String output, AllocatorInput input, Vm vm, Goal goal) {
    Matcher node = NODE.matcher(output);
    if (node.find()) {
      return new Answer.Planned(
          List.of(
              Action.of(
                  vm.host() == null ? ActionKind.BOOT_VM : ActionKind.MIGRATE,
                  vm.id(),
                  input.nodes.idOf(node.group(2)),
                  0,
                  goal.vmDurations().getOrDefault(vm.id(), 1L))));
    }
    Matcher reason = REASON.matcher(output);
    return reason.matches()
        ? new Answer.Refused(reason.group(1))
        : new Answer.Crashed("an answer with neither a node nor a reason", output, List.of("hail"));
  }

  /**
   * A VM has one action at most, so the series is read until one moves again. hbal may stop after
   * any step.
   */
  static Answer ofHbal(String output, AllocatorInput input, Goal goal) {
    List<Action> plan = new ArrayList<>();
    Set<String> moved = new HashSet<>();
    long tick = 0;
    for (Matcher move = MOVE.matcher(output); move.find() && moved.add(move.group(1)); ) {
      String vm = input.vms.idOf(move.group(1));
      long start = tick;
      tick += goal.vmDurations().getOrDefault(vm, 1L);
      plan.add(
          Action.of(ActionKind.MIGRATE, vm, input.nodes.idOf(move.group(2)), start, tick)
              .withAfter(plan.isEmpty() ? List.of() : List.of(plan.size() - 1)));
    }
    return new Answer.Planned(plan);
  }
}
