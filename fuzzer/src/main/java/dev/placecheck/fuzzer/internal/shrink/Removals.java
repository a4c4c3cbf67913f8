package dev.placecheck.fuzzer.internal.shrink;

import dev.placecheck.fuzzer.internal.edit.ArgumentEditor;
import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Trial;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Candidates with fewer things in them: large cuts first, so that a production plan falls quickly.
 */
final class Removals {
  private static final int MOST_NODES_TO_MERGE = 12;

  private Removals() {}

  /**
   * Returns the halves of a range of positions, then its quarters, and so on down to single ones.
   */
  private static Stream<IntPredicate> cuts(int count) {
    return IntStream.iterate(count, width -> width > 0, width -> width == 1 ? 0 : (width + 1) / 2)
        .boxed()
        .flatMap(
            width ->
                IntStream.iterate(0, from -> from < count, from -> from + width)
                    .mapToObj(from -> position -> position >= from && position < from + width));
  }

  static Stream<Trial> constraints(Trial trial) {
    return cuts(trial.uses().size()).map(cut -> trial.withUses(Edits.without(trial.uses(), cut)));
  }

  static Stream<Trial> vms(Trial trial) {
    return cuts(trial.schedule().vms().size())
        .map(cut -> Edits.without(trial, Type.Scalar.VM, cut));
  }

  static Stream<Trial> nodes(Trial trial) {
    return cuts(trial.schedule().nodes().size())
        .map(cut -> Edits.without(trial, Type.Scalar.NODE, cut));
  }

  static Stream<Trial> steps(Trial trial) {
    Schedule schedule = trial.schedule();
    return cuts(schedule.steps().size())
        .map(cut -> trial.with(schedule.withSteps(Edits.without(schedule.steps(), cut))));
  }

  static Stream<Trial> events(Trial trial) {
    Schedule schedule = trial.schedule();
    return cuts(schedule.events().size())
        .map(cut -> trial.with(schedule.withEvents(Edits.without(schedule.events(), cut))));
  }

  static Stream<Trial> mergedNodes(Trial trial) {
    int count = trial.schedule().nodes().size();
    return IntStream.range(0, count > MOST_NODES_TO_MERGE ? 0 : count * count)
        .filter(pair -> pair / count != pair % count)
        .mapToObj(pair -> Edits.mergeNodes(trial, pair / count, pair % count));
  }

  static Stream<Trial> resources(Trial trial) {
    return IntStream.range(0, trial.schedule().resources().size())
        .mapToObj(resource -> Edits.without(trial, Type.Scalar.RESOURCE, r -> r == resource));
  }

  static Stream<Trial> members(Trial trial) {
    return ArgumentEditor.all(trial)
        .filter(ArgumentEditor::isCollection)
        .flatMap(Removals::members);
  }

  private static Stream<Trial> members(ArgumentEditor argument) {
    List<LongList> groups = argument.argument().groups();
    return Stream.concat(
        cuts(argument.hasGroups() ? groups.size() : 0).map(argument::withoutGroups),
        IntStream.range(0, groups.size())
            .boxed()
            .flatMap(g -> cuts(groups.get(g).size()).map(cut -> argument.withoutMembers(g, cut))));
  }

  /** Drops VMs or nodes together with their share of a limit that the case just meets. */
  static Stream<Trial> withLoweredLimits(Trial trial) {
    return Stream.concat(vms(trial), nodes(trial))
        .flatMap(
            smaller -> {
              int gone = size(trial) - size(smaller);
              return ArgumentEditor.numbers(smaller)
                  .filter(limit -> gone > 0 && limit.value() >= gone)
                  .map(limit -> limit.with(limit.value() - gone));
            });
  }

  private static int size(Trial trial) {
    return trial.schedule().vms().size() + trial.schedule().nodes().size();
  }

  /**
   * Drops a VM or node together with the group that it alone is in, which would otherwise be left
   * empty.
   */
  static Stream<Trial> withEmptiedGroups(Trial trial) {
    return ArgumentEditor.all(trial).noneMatch(ArgumentEditor::hasGroups)
        ? Stream.of()
        : Stream.of(vms(trial), nodes(trial), mergedNodes(trial))
            .flatMap(Function.identity())
            .map(ArgumentEditor::withoutEmptyGroups);
  }
}
