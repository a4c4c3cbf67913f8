package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.ControlRuns;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.ScenarioShape;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Oracle;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/**
 * A cheap description of a failure, from that failure alone. Only the first case of each key is
 * shrunk, so a key must be fine enough to keep a rare defect apart from a frequent one; keys that
 * prove to be one defect are joined afterwards by their {@link Signature}.
 */
public final class FailureKey {
  private FailureKey() {}

  public static String of(Oracle oracle, Outcome outcome) {
    Blame blame = Blame.of(outcome);
    String head =
        blame.constraint()
            + "|"
            + blame.restriction()
            + "|"
            + outcome.label()
            + "|"
            + (ControlRuns.repeatsOneRule(outcome.trial()) ? "repeated|" : "");
    if (!outcome.framesThatMatter().isEmpty()) {
      return head + outcome.site();
    }
    if (outcome.trial().schedule().isScenario()) {
      return head + outcome.site() + "|" + ScenarioShape.ofUnshrunk(oracle, outcome);
    }
    Sample judged = outcome.judged();
    Phase phase = Phase.of(oracle, judged);
    String broken = judged.holds() ? "" : judged.verdict().first().use().rule().name();
    return head
        + outcome.site()
        + "|"
        + broken
        + "|"
        + phase
        + "|"
        + (Traits.hasEmptyArgument(judged.trial()) ? "empty|" : "|")
        + involved(judged, phase)
        + AttributeShape.ofUnshrunk(oracle, judged.trial())
        + (Variations.apply(outcome) ? Remedy.metBy(outcome.trial()) : "");
  }

  /**
   * Returns what the named VMs and nodes do or, if the plan goes wrong on the way, what is going on
   * just then.
   */
  private static Set<String> involved(Sample sample, Phase phase) {
    Schedule schedule = sample.trial().schedule();
    IndexSet vms = Traits.named(sample.trial(), Type.Scalar.VM);
    IndexSet nodes = Traits.named(sample.trial(), Type.Scalar.NODE);
    IntPredicate matters =
        vm ->
            vms.isEmpty()
                ? nodes.isEmpty() || nodes.contains(schedule.vms().get(vm).host())
                : vms.contains(vm);
    Set<String> involved = new TreeSet<>();
    long tick = phase == Phase.IN_PASSING ? sample.verdict().first().tick() : Simulation.INITIAL;
    for (Step step : schedule.steps()) {
      boolean named =
          step.kind().onNode()
              ? vms.isEmpty() && (nodes.isEmpty() || nodes.contains(step.subject()))
              : matters.test(step.subject()) || (vms.isEmpty() && nodes.contains(step.to()));
      if (tick == Simulation.INITIAL
          ? named
          : step.start() <= tick && tick < step.end() && (named || step.movesVm())) {
        involved.add((named ? "" : "other ") + Role.of(step));
      }
    }
    for (int vm = 0; vm < schedule.vms().size(); vm++) {
      if (schedule.vms().get(vm).state() == VmState.SLEEPING && matters.test(vm)) {
        involved.add(Role.SLEEPS.name());
      }
    }
    return involved;
  }
}
