package dev.placecheck.scheduler.reference.internal;

import java.util.Collection;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/**
 * A stretch of time that a VM is active on one node. A VM that starts running has a
 * <em>departure</em>, from before the plan to the end of its task. One that ends running has an
 * <em>arrival</em>, from the start of its task on. A migration has both, and so has a VM that
 * stays: they meet at tick 0.
 */
public final class Slice {
  private final Logic logic;
  private final String vm;
  private final boolean arrival;
  private final Task task;
  private final Placement placement;

  Slice(Logic logic, String vm, boolean arrival, Task task, Placement placement) {
    this.logic = logic;
    this.vm = vm;
    this.arrival = arrival;
    this.task = task;
    this.placement = placement;
  }

  public String vm() {
    return vm;
  }

  public boolean isArrival() {
    return arrival;
  }

  public Task task() {
    return task;
  }

  /** Returns the position of its node among the cluster's. */
  public IntVar node() {
    return placement.index();
  }

  public BoolVar on(String node) {
    return placement.on(node);
  }

  public BoolVar onAny(Collection<String> nodes) {
    return logic.or(nodes.stream().map(this::on).toList());
  }

  public BoolVar sharesNodeWith(Slice other) {
    return logic.equal(node(), other.node());
  }

  /** Departures all meet in the initial state, and arrivals in the final one. */
  public BoolVar overlaps(Slice other) {
    if (arrival == other.arrival) {
      return logic.constant(true);
    }
    return arrival ? other.overlaps(this) : logic.not(logic.atMost(task.end(), other.task.start()));
  }

  public BoolVar existsAt(Moment moment) {
    return arrival ? moment.reached(task.start()) : logic.not(moment.reached(task.end()));
  }
}
