package dev.placecheck.scheduler.reference.internal;

import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.scheduler.Goal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** The variables of one scheduling problem. It allows any plan until rules are posted on it. */
public final class Reconfiguration {
  private final Logic logic;
  private final Case problem;
  private final Goal goal;
  private final Map<String, NodeTransition> nodes = new LinkedHashMap<>();
  private final Map<String, VmTransition> vms = new LinkedHashMap<>();
  private final List<Allocation> allocations = new ArrayList<>();
  private final Set<List<String>> lifted = new HashSet<>();

  public Reconfiguration(Model model, Request request) {
    logic = new Logic(model);
    problem = request.problem();
    goal = request.goal();
    for (Node node : request.problem().nodes()) {
      nodes.put(node.id(), NodeTransition.of(model, node, request));
    }
    for (Resize resize : request.resizes()) {
      if (resize.amount() > Request.MAX_VALUE) {
        throw new TooLargeException("an allocation", resize.amount(), Request.MAX_VALUE);
      }
      allocations.add(
          new Allocation(resize, Task.mandatory(model, resize.duration(), request.horizon())));
    }
    for (Vm vm : request.problem().vms()) {
      List<Allocation> own =
          allocations.stream().filter(a -> a.resize().vm().equals(vm.id())).toList();
      vms.put(vm.id(), new VmTransition(model, logic, vm, request, own));
    }
  }

  public Logic logic() {
    return logic;
  }

  /** Returns the case that is asked about. It has a plan only if that is to be pinned. */
  public Case problem() {
    return problem;
  }

  /** Returns how many ticks a VM's action takes, if it happens. */
  public long duration(VmTransition vm) {
    return Request.duration(goal.vmDurations(), vm.id());
  }

  public List<NodeTransition> nodes() {
    return List.copyOf(nodes.values());
  }

  public NodeTransition node(String id) {
    return Objects.requireNonNull(nodes.get(id), id);
  }

  public List<VmTransition> vms() {
    return List.copyOf(vms.values());
  }

  public List<VmTransition> vms(List<String> ids) {
    return ids.stream().map(this::vm).toList();
  }

  public VmTransition vm(String id) {
    return Objects.requireNonNull(vms.get(id), id);
  }

  public List<String> vmsOutside(List<String> ids) {
    return vms.keySet().stream().filter(id -> !ids.contains(id)).toList();
  }

  /** Returns one allocation for each resize of the request, in the same order. */
  public List<Allocation> allocations() {
    return Collections.unmodifiableList(allocations);
  }

  /** Returns those VMs' slices that a constraint covers: a discrete one sees arrivals only. */
  public List<Slice> slices(List<String> ids, Constraint constraint) {
    return ids.stream()
        .flatMap(id -> vm(id).slices().stream())
        .filter(slice -> constraint.continuous() || slice.isArrival())
        .toList();
  }

  /** Returns whether one task ends no later than another starts. */
  public BoolVar before(Task first, Task second) {
    return logic.atMost(first.end(), second.start());
  }

  public Moment initially() {
    return time -> logic.constant(false);
  }

  public Moment eventually() {
    return time -> logic.constant(true);
  }

  /** Returns the moment after everything that ends or starts at that tick has done so. */
  public Moment at(IntVar tick) {
    return time -> logic.atMost(time, tick);
  }

  /**
   * Returns the moments at which to check an upper limit. A total peaks either initially or when a
   * task that adds to it starts. The final state adds nothing to those, but prunes the search.
   */
  public List<Moment> peaks(Constraint constraint, List<Task> adding) {
    List<Moment> moments = new ArrayList<>(List.of(eventually()));
    if (constraint.continuous()) {
      moments.add(initially());
      adding.forEach(task -> moments.add(at(task.start())));
    }
    return moments;
  }

  /** Takes a node's resource out of the capacity rule. */
  public void lift(String node, String resource) {
    lifted.add(List.of(node, resource));
  }

  public boolean isLifted(String node, String resource) {
    return lifted.contains(List.of(node, resource));
  }
}
