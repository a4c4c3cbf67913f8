package dev.placecheck.fuzzer.internal.study;

import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.fuzzer.internal.shrink.TrialShrinker;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.Event;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cases that are one edit away from a case. */
public final class Neighbours {
  private static final int MOST_OF_A_KIND = 50;

  private Neighbours() {}

  /** Returns the valid ones. The kinds of edit take turns, so that the first few are varied. */
  public static Stream<Trial> of(Space space, Trial trial) {
    List<Stream<Trial>> kinds = new ArrayList<>();
    kinds.add(
        IntStream.range(0, trial.uses().size())
            .mapToObj(
                dropped ->
                    new Trial(
                        trial.schedule(), Edits.without(trial.uses(), use -> use == dropped))));
    kinds.add(
        IntStream.range(0, trial.uses().size())
            .boxed()
            .flatMap(use -> restated(space, trial, use)));
    kinds.add(
        Stream.of(Type.Scalar.VM, Type.Scalar.NODE, Type.Scalar.RESOURCE)
            .flatMap(
                element ->
                    IntStream.range(0, Trial.count(trial.schedule(), element))
                        .mapToObj(
                            dropped -> Edits.without(trial, element, other -> other == dropped))));
    List<Event> events = trial.schedule().events();
    kinds.add(
        IntStream.range(0, events.size())
            .mapToObj(
                dropped ->
                    trial.with(
                        trial
                            .schedule()
                            .withEvents(Edits.without(events, event -> event == dropped)))));
    for (LeastChange change : LeastChange.values()) {
      kinds.add(change.variantsOf(trial, space.attributesIn(trial)));
    }
    Schedule wider = Edits.withNewNode(trial.schedule());
    Trial larger = trial.with(Edits.withNewVm(wider, VmState.RUNNING, 0));
    kinds.add(
        Stream.concat(
            Stream.of(trial.with(wider), larger),
            LeastChange.ARGUMENT.variantsOf(larger, List.of())));
    List<List<Trial>> lists =
        kinds.stream().map(kind -> kind.limit(MOST_OF_A_KIND).toList()).toList();
    return IntStream.range(0, MOST_OF_A_KIND)
        .boxed()
        .flatMap(
            turn -> lists.stream().filter(list -> turn < list.size()).map(list -> list.get(turn)))
        .filter(other -> !other.equals(trial))
        .distinct()
        .filter(other -> TrialShrinker.isValid(space.oracle(), other));
  }

  /** Returns the case with one constraint in each of its restrictions. */
  private static Stream<Trial> restated(Space space, Trial trial, int position) {
    Use use = trial.uses().get(position);
    return space.rulesOf(space.oracle().spec(use.rule().name()), null).stream()
        .map(
            rule -> {
              List<Use> uses = new ArrayList<>(trial.uses());
              uses.set(position, use.withRule(rule));
              return new Trial(trial.schedule(), uses);
            });
  }
}
