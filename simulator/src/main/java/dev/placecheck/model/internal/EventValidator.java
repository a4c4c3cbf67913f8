package dev.placecheck.model.internal;

import static dev.placecheck.model.internal.spelling.Spelling.quote;

import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.spelling.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Refuses the events that could not happen, whatever the scheduler chooses. */
final class EventValidator {
  /** Each is played, and judged, on the whole cluster. */
  static final int MOST_EVENTS = 1000;

  private EventValidator() {}

  static void check(Case scenario) throws Malformed {
    if (scenario.events().isEmpty()) {
      return;
    }
    if (scenario.events().size() > MOST_EVENTS) {
      throw new Malformed(
          "events",
          MOST_EVENTS,
          "",
          "there are more than " + MOST_EVENTS + " events",
          "Split the scenario.");
    }
    if (!scenario.plan().isEmpty()) {
      throw new Malformed(
          "plan",
          0,
          "",
          "a scenario has no plan, since the scheduler chooses",
          "Write \"plan\": [], or leave the events out.");
    }
    ScenarioState state = ScenarioState.startOf(scenario);
    checkStart(state);
    Set<String> started =
        new HashSet<>(
            state.now().vms().stream().filter(vm -> vm.host() != null).map(Vm::id).toList());
    for (int i = 0; i < scenario.events().size(); i++) {
      Event event = scenario.events().get(i);
      checkNames(i, event, scenario);
      if (event.kind() == EventKind.RESIZE
          && !(event.value() instanceof Long amount && amount >= 0)) {
        throw new Malformed(
            "events", i, ".amount", event.value() + " is negative", "Use 0 or more.");
      }
      // A VM that was submitted may be running by now.
      boolean possible =
          event.kind() == EventKind.STOP
              ? state.vm(event.vm()).isPresent() && started.contains(event.vm())
              : state.admits(event);
      if (!possible) {
        throw new Malformed(
            "events",
            i,
            "",
            "'" + event + "' cannot happen then: " + obstacle(state, event),
            "Remove the event, or move it.");
      }
      if (event.kind() == EventKind.SUBMIT) {
        started.add(event.vm());
      }
      state = state.after(event);
    }
  }

  private static void checkStart(ScenarioState start) throws Malformed {
    for (int i = 0; i < start.now().vms().size(); i++) {
      Vm vm = start.now().vms().get(i);
      if (vm.state() != VmState.READY && vm.state() != VmState.RUNNING) {
        throw new Malformed(
            "vms",
            i,
            ".state",
            "a scenario has no " + vm.state() + " VM",
            "Make it ready or running.");
      }
      if (vm.host() != null && start.node(vm.host()).isEmpty()) {
        throw new Malformed(
            "vms",
            i,
            ".host",
            quote(vm.host()) + " is added later, so it is not there at the start",
            "Start the VM ready, or on another node.");
      }
    }
  }

  private static void checkNames(int index, Event event, Case scenario) throws Malformed {
    String id = event.vm() != null ? event.vm() : event.node();
    List<String> known =
        event.vm() != null
            ? scenario.vms().stream().map(Vm::id).toList()
            : scenario.nodes().stream().map(Node::id).toList();
    if (id != null && !known.contains(id)) {
      throw new Malformed(
          "events",
          index,
          event.vm() != null ? ".vm" : ".node",
          "there is no " + (event.vm() != null ? "VM " : "node ") + quote(id),
          Spelling.advice(id, known));
    }
    if ("".equals(event.name())) {
      throw new Malformed(
          "events",
          index,
          "",
          "it changes something with no name",
          "Name the attribute or the resource.");
    }
  }

  private static String obstacle(ScenarioState state, Event event) {
    if (event.vm() == null) {
      return event.kind() == EventKind.ADD_NODE
          ? "the node is there already"
          : "the node is not there";
    }
    if (state.vm(event.vm()).isEmpty()) {
      return "the VM is gone";
    }
    return event.kind() == EventKind.STOP
        ? "the VM has not been submitted"
        : "the VM runs or waits already";
  }
}
