package dev.placecheck.scheduler.reference.internal;

import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;

/** One node's way from its initial state to its goal. */
public record NodeTransition(Node initial, boolean endsOnline, Task task) {
  static NodeTransition of(Model model, Node node, Request request) {
    NodeState goal = request.goal().nodes().getOrDefault(node.id(), node.state());
    long duration = Request.duration(request.goal().nodeDurations(), node.id());
    Task task =
        goal == node.state()
            ? Task.idle(model)
            : Task.mandatory(model, duration, request.horizon());
    return new NodeTransition(node, goal == NodeState.ONLINE, task);
  }

  public String id() {
    return initial.id();
  }

  public boolean startsOnline() {
    return initial.state() == NodeState.ONLINE;
  }

  public boolean boots() {
    return !startsOnline() && endsOnline;
  }

  public boolean halts() {
    return startsOnline() && !endsOnline;
  }

  /** A node draws power from the start of its boot to the end of its shutdown. */
  public BoolVar poweredAt(Moment moment, Logic logic) {
    if (boots()) {
      return moment.reached(task.start());
    }
    return halts() ? logic.not(moment.reached(task.end())) : logic.constant(startsOnline());
  }
}
