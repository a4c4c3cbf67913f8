package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.edit.ArgumentEditor;
import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives a case further uses of its constraint, since a scheduler may keep only one, or mix up what
 * it keeps for each. They hold, so the verdict stays.
 */
record Repetitions(Choices choices, TimedJudge judge) {
  static final int PER_BLOCK = 5;
  private static final int DRAWS = 12;
  private static final int MOST_RAISES = 3;
  private static final int STEPS_TO_A_BOUND = 4;

  /** A rule that speaks through attributes says the same each time. */
  static boolean suit(Subject subject) {
    return subject.settings().mix() == 1
        && subject.rules().stream()
            .noneMatch(
                rule ->
                    rule.parameters().isEmpty()
                        || rule.isPlacement()
                        || subject.space().takesOnce(rule)
                        || subject.space().needsValues(rule));
  }

  /** Returns null if no further use turns up. */
  @Nullable Sample addedTo(Sample plain) {
    Dice dice = choices.dice();
    Schedule schedule = plain.trial().schedule();
    List<Use> uses = new ArrayList<>(plain.trial().uses());
    for (int more = dice.oneOf(1, 1, 2); more > 0; more--) {
      Use use = another(schedule, uses);
      if (use != null) {
        uses.add(dice.below(uses.size() + 1), use);
      }
    }
    Sample sample = uses.size() == 1 ? null : judge.admit(new Trial(schedule, uses));
    return sample != null && sample.holds() == plain.holds() ? sample : null;
  }

  /**
   * Returns a valid case in which some VMs of one node must grow, each under a use of its own, and
   * no node has room to spare. A scheduler that chooses allocations must then find when each fits,
   * and most have to wait.
   */
  @Nullable Sample withRaises(Sample plain) {
    for (int tries = 0; tries < DRAWS; tries++) {
      Sample sample = raised(plain);
      if (sample != null && (mustWait(sample.trial()) || choices.dice().percent(5))) {
        return sample;
      }
    }
    return null;
  }

  private boolean mustWait(Trial trial) {
    List<Step> atOnce =
        trial.schedule().steps().stream()
            .map(step -> step.isAllocation() ? step.during(0, 0) : step)
            .toList();
    return !choices.space().oracle().judge(trial.with(trial.schedule().withSteps(atOnce))).holds();
  }

  private @Nullable Sample raised(Sample plain) {
    Dice dice = choices.dice();
    Schedule schedule = plain.trial().schedule();
    if (!plain.holds()
        || schedule.resources().isEmpty()
        || schedule.vms().isEmpty()
        || !choices.settings().arguments().isEmpty()) {
      return null;
    }
    schedule =
        schedule.withSteps(schedule.steps().stream().filter(step -> !step.isAllocation()).toList());
    int host = dice.oneOf(schedule.vms()).host();
    int resource = dice.below(schedule.resources().size());
    List<Use> uses = new ArrayList<>();
    for (int vm = 0; vm < schedule.vms().size() && uses.size() < MOST_RAISES; vm++) {
      if (host != Schedule.NONE && schedule.vms().get(vm).host() == host && dice.percent(70)) {
        Step raise = choices.allocation(schedule, vm, resource, 0);
        Schedule raised = Edits.withAction(schedule, Schedule.NONE, raise);
        Use use = naming(raise, plain.trial().uses().get(0));
        if (holds(raised, use) && !holds(schedule, use)) {
          uses.add(use);
          schedule = raised;
        }
      }
    }
    Sample sample =
        uses.isEmpty() ? null : judge.admit(new Trial(withoutSpareRoom(schedule, resource), uses));
    return sample != null && sample.holds() ? sample : null;
  }

  /** Puts an allocation's VM, resource and amount in the parameters of those types. */
  private static Use naming(Step raise, Use like) {
    Map<Type, Long> values =
        Map.of(
            Type.Scalar.VM,
            (long) raise.subject(),
            Type.Scalar.RESOURCE,
            (long) raise.resource(),
            Type.Scalar.INT,
            raise.amount());
    Use use = like;
    for (int i = 0; i < like.arguments().size(); i++) {
      Long value = values.get(like.rule().parameters().get(i).element());
      use = value == null ? use : use.withArgument(i, Argument.of(value));
    }
    return use;
  }

  private static Schedule withoutSpareRoom(Schedule schedule, int resource) {
    long[][] peaks = Loads.peaks(schedule);
    List<NodeSetup> nodes = new ArrayList<>();
    for (NodeSetup node : schedule.nodes()) {
      nodes.add(node.withCapacity(resource, peaks[nodes.size()][resource]));
    }
    return schedule.withNodes(nodes);
  }

  /** Prefers one that holds only thanks to the plan: any other asks little of the scheduler. */
  private @Nullable Use another(Schedule schedule, List<Use> uses) {
    Schedule idle = schedule.withSteps(List.of());
    Use found = null;
    for (int tries = 0; tries < DRAWS; tries++) {
      Use drawn = new ArgumentDrawer(choices).draw(uses.get(0).rule(), schedule);
      Use use = drawn == null ? null : atBound(schedule, drawn);
      if (use != null && !uses.contains(use)) {
        found = use;
        if (!holds(idle, use)) {
          break;
        }
      }
    }
    return found;
  }

  /**
   * Returns the use with a number moved to where it just holds, if that is near; null if it does
   * not hold.
   */
  private @Nullable Use atBound(Schedule schedule, Use drawn) {
    boolean holds = holds(schedule, drawn);
    List<ArgumentEditor> numbers =
        ArgumentEditor.numbers(new Trial(schedule, List.of(drawn)))
            .filter(
                number ->
                    !choices
                        .settings()
                        .arguments()
                        .containsKey(number.parameter().variable().name()))
            .toList();
    for (ArgumentEditor number : numbers) {
      for (int sign : new int[] {1, -1}) {
        Use last = drawn;
        for (long step = 1; step <= STEPS_TO_A_BOUND; step++) {
          Use next = number.with(Integers.plus(number.value(), sign * step)).uses().get(0);
          if (!isLegal(schedule, next)) {
            break;
          }
          if (holds(schedule, next) != holds) {
            return holds ? last : next;
          }
          last = next;
        }
      }
    }
    return holds ? drawn : null;
  }

  private boolean isLegal(Schedule schedule, Use use) {
    return choices.space().oracle().firstIllegal(new Trial(schedule, List.of(use))) < 0;
  }

  private boolean holds(Schedule schedule, Use use) {
    return isLegal(schedule, use)
        && choices.space().oracle().judge(new Trial(schedule, List.of(use)), List.of(use)).holds();
  }
}
