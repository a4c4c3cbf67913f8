package dev.placecheck.oracle.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The cluster at one tick, worked out from the whole case. It shares no code with the simulator.
 */
final class PlainState {
  static final long INITIAL = -1;
  static final String NONE = "";

  final long tick;
  final Map<String, String> nodeState = new HashMap<>();
  final Map<String, PlainVm> vms = new HashMap<>();

  static final class PlainVm {
    String state;
    String host;
    String image = NONE;
    final Set<String> activeOn = new HashSet<>();
    final Map<String, Long> demand;

    PlainVm(Vm vm) {
      demand = new HashMap<>(vm.demand());
      settle(vm.state().toString(), vm.host() == null ? NONE : vm.host());
    }

    void settle(String newState, String node) {
      state = newState;
      host = node;
      image = state.equals("sleeping") ? node : NONE;
      activeOn.clear();
      if (state.equals("running")) {
        activeOn.add(node);
      }
    }

    void arrive(String newState, String node) {
      state = newState;
      host = node;
      activeOn.add(node);
    }
  }

  /** Returns the initial state, then one for each tick at which something happens. */
  static List<PlainState> all(Case value) {
    Set<Long> ticks = new TreeSet<>(Set.of(INITIAL));
    for (Action action : value.plan()) {
      ticks.add(action.start());
      ticks.add(action.end());
    }
    return ticks.stream().map(tick -> new PlainState(value, tick)).toList();
  }

  private PlainState(Case value, long tick) {
    this.tick = tick;
    for (Node node : value.nodes()) {
      nodeState.put(node.id(), node.state().toString());
    }
    for (Vm vm : value.vms()) {
      vms.put(vm.id(), new PlainVm(vm));
    }
    List<Action> inOrder = new ArrayList<>(value.plan());
    inOrder.sort(Comparator.comparingLong(Action::start).thenComparingLong(Action::end));
    for (Action action : inOrder) {
      if (action.end() <= tick) {
        finished(action, vms.get(action.subject()));
      } else if (action.start() <= tick) {
        underWay(action, vms.get(action.subject()));
      }
    }
  }

  private void underWay(Action action, PlainVm vm) {
    switch (action.kind()) {
      case BOOT_NODE -> nodeState.put(action.subject(), "booting");
      case SHUTDOWN_NODE -> nodeState.put(action.subject(), "halting");
      case BOOT_VM -> vm.arrive("booting", action.to());
      case RESUME -> vm.arrive("resuming", action.to());
      case MIGRATE -> vm.activeOn.add(action.to());
      case ALLOCATE -> vm.demand.merge(action.resource(), action.amount(), Math::max);
      case FORGE, SHUTDOWN_VM, SUSPEND, KILL -> {}
    }
  }

  private void finished(Action action, PlainVm vm) {
    switch (action.kind()) {
      case BOOT_NODE -> nodeState.put(action.subject(), "online");
      case SHUTDOWN_NODE -> nodeState.put(action.subject(), "offline");
      case BOOT_VM, RESUME, MIGRATE -> vm.settle("running", action.to());
      case FORGE, SHUTDOWN_VM -> vm.settle("ready", NONE);
      case SUSPEND -> vm.settle("sleeping", vm.host);
      case KILL -> vm.settle("terminated", NONE);
      case ALLOCATE -> vm.demand.put(action.resource(), action.amount());
    }
  }
}
