package dev.placecheck.campaign.internal.audit;

import static java.util.stream.Collectors.toMap;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.Case;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Restates a plan, or the rest of a stopped one, in a scheduler's dialect. The oracle judges the
 * result afresh, so no edit can prove too much.
 */
public final class Restatement {
  private Restatement() {}

  static Trial ofStopped(Trial rest, Space space) {
    Trial trial =
        space.dialect().vmStates().contains(VmState.TERMINATED)
            ? rest
            : withoutKilledVms(rest, space.oracle());
    return trial.with(trial.schedule().withSteps(withAllowedAllocations(trial, space)));
  }

  /**
   * Returns a valid plan with its allocations restated for a scheduler that chooses its own, if it
   * stays valid. Any other is returned as it is.
   */
  public static Sample leavingAllocations(Examiner examiner, Sample sample) {
    Trial trial = sample.trial();
    if (!sample.holds() || !examiner.space().choosesAllocations(trial.uses())) {
      return sample;
    }
    Sample restated =
        examiner.judge(
            trial.with(
                trial.schedule().withSteps(withAllowedAllocations(trial, examiner.space()))));
    return restated.holds() ? restated : sample;
  }

  /**
   * A free question carries no allocations, so the witness may only have those that the scheduler
   * would choose: raises, at once or, where it can wait, at the end.
   */
  private static List<Step> withAllowedAllocations(Trial trial, Space space) {
    Schedule schedule = trial.schedule();
    Stream<Step> raises =
        schedule.steps().stream()
            .filter(
                step ->
                    step.isAllocation()
                        && step.amount()
                            > schedule.vms().get(step.subject()).demand().at(step.resource()))
            .collect(
                toMap(
                    step -> List.of(step.subject(), step.resource()),
                    step ->
                        space.mayRaiseLate(schedule, step.subject())
                            ? step.during(schedule.lastTick(), schedule.lastTick())
                            : step.during(0, 0),
                    BinaryOperator.maxBy(Comparator.comparingLong(Step::amount)),
                    LinkedHashMap::new))
            .values()
            .stream();
    return Stream.concat(
            schedule.steps().stream().filter(step -> !step.isAllocation()),
            space.choosesAllocations(trial.uses()) ? raises : Stream.empty())
        .toList();
  }

  /**
   * For a scheduler that knows no terminated VMs, a killed one is gone, and so are the constraints
   * on it alone.
   */
  private static Trial withoutKilledVms(Trial trial, Oracle oracle) {
    Schedule schedule = trial.schedule();
    LongPredicate alive = vm -> schedule.vms().get((int) vm).state() != VmState.TERMINATED;
    if (LongStream.range(0, schedule.vms().size()).allMatch(alive)) {
      return trial;
    }
    List<Step> steps =
        schedule.steps().stream()
            .filter(step -> step.kind().onNode() || alive.test(step.subject()))
            .toList();
    Trial smaller =
        new Trial(
            schedule.withSteps(steps),
            trial.uses().stream().flatMap(use -> keeping(alive, use).stream()).toList());
    if (oracle.firstIllegal(smaller) >= 0) {
      return trial;
    }
    Case named = smaller.toCase();
    List<Vm> vms = named.vms().stream().filter(vm -> vm.state() != VmState.TERMINATED).toList();
    return oracle.bind(
        new Case(named.nodes(), vms, named.plan(), named.constraints(), named.attributes()),
        "a stopped state");
  }

  private static Optional<Use> keeping(LongPredicate alive, Use use) {
    Use result = use;
    for (int i = 0; i < use.arguments().size(); i++) {
      List<LongList> groups = use.arguments().get(i).groups();
      if (use.rule().parameters().get(i).element() == Type.Scalar.VM
          && !groups.stream().allMatch(group -> group.stream().allMatch(alive))) {
        List<LongList> kept =
            groups.stream()
                .map(group -> LongList.of(group.stream().filter(alive).toArray()))
                .filter(group -> !group.isEmpty())
                .toList();
        if (kept.isEmpty()) {
          return Optional.empty();
        }
        result = result.withArgument(i, new Argument(kept));
      }
    }
    return Optional.of(result);
  }
}
