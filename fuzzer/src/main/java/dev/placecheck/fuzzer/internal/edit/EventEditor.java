package dev.placecheck.fuzzer.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Indexer;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Trial;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits of one event of a scenario. */
public record EventEditor(Trial trial, int position) {
  public static Stream<EventEditor> all(Trial trial) {
    return IntStream.range(0, trial.schedule().events().size())
        .mapToObj(event -> new EventEditor(trial, event));
  }

  public Event event() {
    return trial.schedule().events().get(position);
  }

  /** Replaces it by another event, or by none. */
  public Trial with(@Nullable Event other) {
    List<Event> events = trial.schedule().events();
    return trial.with(
        trial
            .schedule()
            .withEvents(
                other == null
                    ? Edits.without(events, i -> i == position)
                    : Schedule.replace(events, position, other)));
  }

  public Stream<NumberEditor> amount() {
    return event().kind() == EventKind.RESIZE
        ? Stream.of(
            new NumberEditor(
                (Long) requireNonNull(event().value()), amount -> with(event().withValue(amount))))
        : Stream.of();
  }

  /** Lets a change or a submission have happened before the start; the VM then runs on any node. */
  public Stream<Trial> doneBeforehand() {
    Trial rest = with(null);
    Indexer indexer = new Indexer(rest.toCase(), rest.schedule().resources());
    if (event().kind() == EventKind.SUBMIT) {
      VmEditor vm = new VmEditor(rest, indexer.vm(requireNonNull(event().vm())));
      return NodeEditor.all(rest)
          .map(node -> vm.with(vm.setup().in(VmState.RUNNING, node.position())));
    }
    return event().name() == null
        ? Stream.of()
        : Stream.of(
            rest.with(
                new Indexer(
                        ScenarioState.changed(rest.toCase(), event()), rest.schedule().resources())
                    .schedule()));
  }
}
