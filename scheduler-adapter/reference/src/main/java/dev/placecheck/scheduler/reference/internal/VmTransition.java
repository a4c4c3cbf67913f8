package dev.placecheck.scheduler.reference.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;

/**
 * One VM's way from its initial state to its goal. The two states decide the kind of its action;
 * the solver chooses when it runs, where it leads, and so whether a running VM migrates.
 */
public final class VmTransition {
  private final Logic logic;
  private final Vm initial;
  private final VmState goal;
  private final Task task;
  private final List<Slice> slices = new ArrayList<>();
  private final List<Allocation> allocations;

  VmTransition(Model model, Logic logic, Vm vm, Request request, List<Allocation> allocations) {
    this.logic = logic;
    this.initial = vm;
    this.goal = request.goal().vms().getOrDefault(vm.id(), vm.state());
    this.allocations = allocations;
    List<String> nodes = request.problem().nodes().stream().map(Node::id).toList();
    long duration = Request.duration(request.goal().vmDurations(), vm.id());
    Placement destination = endsRunning() ? Placement.open(model, logic, nodes) : null;
    if (destination != null && startsRunning()) {
      task = Task.optional(model, logic.not(destination.on(host())), duration, request.horizon());
    } else {
      task = changesState() ? Task.mandatory(model, duration, request.horizon()) : Task.idle(model);
    }
    if (startsRunning()) {
      slices.add(new Slice(logic, id(), false, task, Placement.fixed(model, nodes, host())));
    }
    if (destination != null) {
      slices.add(new Slice(logic, id(), true, task, destination));
    }
    logic.require(!changesState() || kind().isPresent());
  }

  public String id() {
    return initial.id();
  }

  public Vm initial() {
    return initial;
  }

  /** Returns the initial node of a VM that starts running or sleeping. */
  public String host() {
    return Objects.requireNonNull(initial.host(), "the VM has no host");
  }

  public VmState goal() {
    return goal;
  }

  public boolean startsRunning() {
    return initial.state() == VmState.RUNNING;
  }

  public boolean endsRunning() {
    return goal == VmState.RUNNING;
  }

  public boolean changesState() {
    return goal != initial.state();
  }

  public Task task() {
    return task;
  }

  public BoolVar migrates() {
    return changesState() ? logic.constant(false) : task.happens();
  }

  /** Returns its departure, then its arrival, as far as it has them. */
  public List<Slice> slices() {
    return Collections.unmodifiableList(slices);
  }

  public Optional<Slice> arrival() {
    return slices.stream().filter(Slice::isArrival).findFirst();
  }

  /** Returns its allocations, in the order in which they take effect. */
  public List<Allocation> allocations() {
    return allocations;
  }

  public List<Allocation> allocations(String resource) {
    return allocations.stream().filter(a -> a.resize().resource().equals(resource)).toList();
  }

  /** Returns its initial demand, then its demand after each allocation. */
  public List<Long> demands(String resource) {
    List<Long> demands = new ArrayList<>(List.of(initial.demand().getOrDefault(resource, 0L)));
    allocations(resource).forEach(allocation -> demands.add(allocation.resize().amount()));
    return demands;
  }

  /**
   * Returns the action that leads to the goal, if there is one. Some of these break the life cycle:
   * refusing them is up to the core rules.
   */
  public Optional<ActionKind> kind() {
    VmState from = initial.state();
    return Optional.ofNullable(
        switch (goal) {
          case RUNNING ->
              startsRunning()
                  ? ActionKind.MIGRATE
                  : from == VmState.SLEEPING ? ActionKind.RESUME : ActionKind.BOOT_VM;
          case READY ->
              from == VmState.INIT
                  ? ActionKind.FORGE
                  : initial.host() != null ? ActionKind.SHUTDOWN_VM : null;
          case SLEEPING -> startsRunning() || from == VmState.READY ? ActionKind.SUSPEND : null;
          case TERMINATED ->
              initial.host() != null || from == VmState.READY ? ActionKind.KILL : null;
          case INIT, BOOTING, RESUMING -> null;
        });
  }
}
