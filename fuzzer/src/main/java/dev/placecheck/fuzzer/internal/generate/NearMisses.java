package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.edit.VmEditor;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds, for a case, one that differs in a single tick, destination, member or number and has the
 * other verdict. Schedulers go wrong at that boundary. One instance serves one block, and learns
 * which kinds of change reach the boundary of this spec.
 */
final class NearMisses {
  private final TimedJudge judge;
  private final List<Mutation> mutations;
  private final int[] weights;
  private final Map<String, Integer> crossings = new HashMap<>();

  NearMisses(Subject subject, TimedJudge judge) {
    this.judge = judge;
    mutations = Mutation.all(subject);
    weights = mutations.stream().mapToInt(Mutation::weight).toArray();
  }

  /**
   * Returns a neighbour with the other verdict that is not among those seen, or null if none turns
   * up in that many tries.
   */
  @Nullable Sample across(Sample from, Choices choices, int tries, List<Sample> seen) {
    for (int left = tries; left > 0; left--) {
      int chosen = choices.dice().weighted(weights);
      Trial mutant = mutations.get(chosen).of(from, choices);
      // The tested rules alone are much cheaper than all of them, and most mutants fail here.
      if (mutant == null || !judge.flips(mutant, from.holds())) {
        continue;
      }
      Trial closest = judge.closestNumbers(from.trial(), from.holds(), mutant);
      Sample sample = judge.admit(closest);
      if (sample != null
          && sample.holds() != from.holds()
          && seen.stream().noneMatch(earlier -> earlier.trial().equals(closest))) {
        weights[chosen] += mutations.get(chosen).reward();
        return sample;
      }
    }
    return null;
  }

  /** Returns the new cases on the way to the other verdict, by changes to values alone. */
  List<Sample> acrossByValues(Sample from, Choices choices, List<Sample> seen) {
    return across(new ValueSearch(choices, from.trial()), from, seen);
  }

  /** Likewise, but for a boot on any node, and by changes to that VM alone: the cluster stays. */
  List<Sample> acrossOnArrival(Sample from, Choices choices, List<Sample> seen) {
    Schedule schedule = from.trial().schedule();
    Step old = schedule.steps().get(0);
    VmEditor vm = new VmEditor(from.trial(), old.subject());
    int node = choices.dice().below(schedule.nodes().size());
    Sample boot =
        judge.admit(
            vm.with(
                vm.setup().in(VmState.READY, Schedule.NONE),
                Step.of(ActionKind.BOOT_VM, old.subject(), node, old.start(), old.end())));
    return boot == null
        ? List.of()
        : across(
            new ValueSearch(choices, boot.trial())
                .onlyOf(root -> root.isOf(Attribute.Owner.VMS, old.subject())),
            boot,
            seen);
  }

  private List<Sample> across(ValueSearch search, Sample from, List<Sample> seen) {
    List<Sample> found = new ArrayList<>();
    for (Trial trial : search.across(from, crossings)) {
      Sample sample =
          seen.stream().anyMatch(earlier -> earlier.trial().equals(trial))
              ? null
              : judge.admit(trial);
      if (sample != null) {
        found.add(sample);
      }
    }
    return found.stream().anyMatch(sample -> sample.holds() != from.holds()) ? found : List.of();
  }

  /** Returns a neighbour of either verdict, or null if this draw gives none of the campaign. */
  @Nullable Sample beside(Sample from, Choices choices) {
    return judge.admit(mutations.get(choices.dice().weighted(weights)).of(from, choices));
  }
}
