package dev.placecheck.fuzzer.internal.generate;

import static java.util.Objects.requireNonNull;

import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.fuzzer.internal.edit.Ids;
import dev.placecheck.fuzzer.internal.edit.ValueTrees;
import dev.placecheck.fuzzer.internal.edit.VmEditor;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.ScenarioState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives a plain scenario a past and bystanders, since a cache and a queue go wrong by what they
 * have been through. The result may be malformed.
 */
final class Complications {
  private static final List<EventKind> KINDS =
      List.of(
          EventKind.SET,
          EventKind.SET,
          EventKind.SET,
          EventKind.RESIZE,
          EventKind.RESIZE,
          EventKind.REMOVE,
          EventKind.STOP,
          EventKind.REMOVE_NODE,
          EventKind.ADD_NODE);

  /** A restart takes a real scheduler as long as several scenarios do. */
  private static final int RESTART_PERCENT = 3;

  private Complications() {}

  static Case unaimed(Stage stage) {
    return withAnyEvent(
        stage, withAnyEvent(stage, stage.drawn().toCase().withEvents(List.of(stage.submission()))));
  }

  static Case added(Stage stage, Case plain) {
    Dice dice = stage.dice();
    Case scenario = dice.percent(30) ? undoneFirst(stage, plain) : plain;
    scenario = dice.percent(25) ? placedByTheScheduler(stage, scenario) : scenario;
    scenario = dice.percent(30) ? withCopy(stage, scenario) : scenario;
    scenario = dice.percent(25) ? withAnyEvent(stage, scenario) : scenario;
    return dice.percent(RESTART_PERCENT)
        ? inserted(scenario, Math.max(1, scenario.events().size() - 1), Event.restart())
        : scenario;
  }

  /** Starts where the last event leads, and has its opposite come first. */
  private static Case undoneFirst(Stage stage, Case scenario) {
    Event last = scenario.events().get(scenario.events().size() - 1);
    if (last.kind() == EventKind.ADD_NODE) {
      return inserted(scenario, 0, Event.of(EventKind.REMOVE_NODE, requireNonNull(last.node())));
    }
    if (last.kind() == EventKind.SUBMIT && !last.equals(stage.submission())) {
      return scenario.withEvents(
          List.of(last, Event.of(EventKind.REMOVE, requireNonNull(last.vm())), stage.submission()));
    }
    return last.name() == null
        ? scenario
        : inserted(
            ScenarioState.changed(scenario, last), 0, last.withValue(valueIn(scenario, last)));
  }

  private static @Nullable Object valueIn(Case cluster, Event change) {
    ScenarioState state = ScenarioState.startOf(cluster.withEvents(List.of()));
    boolean sets = change.kind() == EventKind.SET;
    return state
        .vm(change.vm())
        .<Map<String, ?>>map(vm -> sets ? vm.attributes() : vm.demand())
        .or(() -> state.node(change.node()).map(node -> sets ? node.attributes() : node.capacity()))
        .orElse(cluster.attributes())
        .get(change.name());
  }

  private static Case placedByTheScheduler(Stage stage, Case scenario) {
    VmEditor vm = new VmEditor(stage.trial(scenario), stage.dice().below(scenario.vms().size()));
    return vm.setup().state() != VmState.RUNNING
        ? scenario
        : inserted(
            vm.startingAs(VmState.READY).toCase(), 0, Event.of(EventKind.SUBMIT, vm.setup().id()));
  }

  /** A copy of the VM waits beside it, or is only asked about at the end. */
  private static Case withCopy(Stage stage, Case scenario) {
    Vm own = ScenarioState.startOf(scenario).vm(stage.vm()).orElseThrow();
    Vm copy =
        new Vm(Ids.vm(scenario.vms().size()), own.state(), null, own.demand(), own.attributes());
    Case larger = scenario.withCluster(scenario.nodes(), Edits.plus(scenario.vms(), copy));
    return stage.dice().percent(50)
        ? larger
        : inserted(
            larger,
            scenario.events().indexOf(stage.submission()) + 1,
            Event.of(EventKind.SUBMIT, copy.id()));
  }

  private static Case withAnyEvent(Stage stage, Case scenario) {
    for (EventKind kind : stage.shuffled(KINDS)) {
      Event event = anyEvent(stage, scenario, kind);
      if (event != null) {
        Case longer = inserted(scenario, stage.dice().below(scenario.events().size() + 1), event);
        if (stage.admit(longer) != null) {
          return longer;
        }
      }
    }
    return scenario;
  }

  private static @Nullable Event anyEvent(Stage stage, Case scenario, EventKind kind) {
    Dice dice = stage.dice();
    String vm = dice.oneOf(scenario.vms()).id();
    String node = dice.oneOf(scenario.nodes()).id();
    List<String> resources = stage.drawn().schedule().resources();
    List<Attribute> changing =
        stage.attributes().stream().filter(each -> stage.changes().canChange(each.path())).toList();
    if (kind == EventKind.RESIZE) {
      boolean ofVm = dice.percent(60);
      return resources.isEmpty()
          ? null
          : new Event(
              kind,
              ofVm ? vm : null,
              ofVm ? null : node,
              dice.oneOf(resources),
              dice.between(0, 5));
    }
    if (kind != EventKind.SET) {
      return Event.of(kind, kind == EventKind.REMOVE || kind == EventKind.STOP ? vm : node);
    }
    if (changing.isEmpty()) {
      return null;
    }
    Attribute attribute = dice.oneOf(changing);
    Object value =
        attribute.domain().mayBeLeftOut() && dice.percent(20)
            ? null
            : ValueTrees.stored(
                attribute.domain(),
                stage.choices().values().draw(attribute.path(), attribute.domain()));
    return new Event(
        kind,
        attribute.owner() == Attribute.Owner.VMS ? vm : null,
        attribute.owner() == Attribute.Owner.NODES ? node : null,
        attribute.name(),
        value);
  }

  private static Case inserted(Case scenario, int position, Event event) {
    List<Event> events = new ArrayList<>(scenario.events());
    events.add(position, event);
    return scenario.withEvents(events);
  }
}
