package dev.placecheck.btrplace;

import dev.placecheck.btrplace.internal.TimePin;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.LifeCycle;
import dev.placecheck.scheduler.Goal;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.btrplace.model.Element;
import org.btrplace.model.Node;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.Fence;
import org.btrplace.model.constraint.Killed;
import org.btrplace.model.constraint.Offline;
import org.btrplace.model.constraint.Online;
import org.btrplace.model.constraint.Ready;
import org.btrplace.model.constraint.Running;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.constraint.Sleeping;
import org.jspecify.annotations.Nullable;

/** Turns a plan or a goal into constraints, and into the durations that BtrPlace reads. */
final class Targets {
  private final Cluster cluster;
  private final List<SatConstraint> constraints;
  private final Set<SatConstraint> shown;

  /** Adds to the list, and also to the set when an action asks for that state or host. */
  Targets(Cluster cluster, List<SatConstraint> constraints, Set<SatConstraint> shown) {
    this.shown = shown;
    this.cluster = cluster;
    this.constraints = constraints;
  }

  /** Leaves the case's plan as the only solution, allocations aside. */
  void pinPlan() {
    Case source = cluster.source();
    @Nullable Action[] ofNode = new Action[source.nodes().size()];
    @Nullable Action[] ofVm = new Action[source.vms().size()];
    for (Action action : source.plan()) {
      if (action.kind().onNode()) {
        ofNode[cluster.node(action.subject()).id()] = action;
      } else if (action.kind() != ActionKind.ALLOCATE) {
        ofVm[cluster.vm(action.subject()).id()] = action;
      }
    }
    for (int i = 0; i < ofNode.length; i++) {
      pin(new Node(i), source.nodes().get(i).state(), ofNode[i]);
    }
    for (int i = 0; i < ofVm.length; i++) {
      pin(new VM(i), source.vms().get(i), ofVm[i]);
    }
  }

  /** Asks for the goal's states, and leaves places and times open. */
  void reach(Goal goal) {
    for (var described : cluster.source().nodes()) {
      Node node = cluster.node(described.id());
      NodeState target = goal.nodes().getOrDefault(described.id(), described.state());
      if (!goal.openNodes().contains(described.id())) {
        add(inState(node, target), target != described.state());
      }
      setDuration(
          node,
          attribute(described.state()),
          goal.nodeDurations().getOrDefault(described.id(), 1L));
    }
    for (Vm described : cluster.source().vms()) {
      VM vm = cluster.vm(described.id());
      VmState target = goal.vms().getOrDefault(described.id(), described.state());
      add(inState(vm, target), target != described.state());
      setDuration(
          vm,
          attribute(described.state(), target),
          goal.vmDurations().getOrDefault(described.id(), 1L));
    }
  }

  private void pin(Node node, NodeState initial, @Nullable Action action) {
    NodeState target = action == null ? initial : LifeCycle.nodeStateAfter(action.kind());
    add(inState(node, target), action != null);
    if (action != null) {
      pinTimes(node, attribute(initial), action);
    }
  }

  private void pin(VM vm, Vm initial, @Nullable Action action) {
    VmState target = action == null ? initial.state() : LifeCycle.vmStateAfter(action.kind());
    add(inState(vm, target), action != null);
    if (target == VmState.RUNNING) {
      Node host = cluster.node(action == null ? initial.host() : action.to());
      add(new Fence(vm, Collections.singleton(host)), action != null);
    }
    if (action != null) {
      pinTimes(vm, attribute(initial.state(), target), action);
    }
  }

  private void pinTimes(Element element, String attribute, Action action) {
    setDuration(element, attribute, action.end() - action.start());
    constraints.add(new TimePin(element, (int) action.start(), (int) action.end()));
  }

  private void add(SatConstraint constraint, boolean byAction) {
    constraints.add(constraint);
    if (byAction) {
      shown.add(constraint);
    }
  }

  private static SatConstraint inState(Node node, NodeState state) {
    return state == NodeState.ONLINE ? new Online(node) : new Offline(node);
  }

  private static SatConstraint inState(VM vm, VmState state) {
    return switch (state) {
      case READY -> new Ready(vm);
      case RUNNING -> new Running(vm);
      case SLEEPING -> new Sleeping(vm);
      case TERMINATED -> new Killed(vm);
      default -> throw new UnsupportedCase("BtrPlace cannot make a VM " + state);
    };
  }

  private void setDuration(Element element, String attribute, long ticks) {
    if (ticks != 1) { // BtrPlace's default
      cluster.model().getAttributes().put(element, attribute, Math.toIntExact(ticks));
    }
  }

  private static String attribute(NodeState initial) {
    return initial == NodeState.ONLINE ? "shutdown" : "boot";
  }

  private static String attribute(VmState initial, VmState target) {
    return switch (target) {
      case READY -> "shutdown";
      case SLEEPING -> "suspend";
      case TERMINATED -> "kill";
      default ->
          switch (initial) {
            case READY -> "boot";
            case SLEEPING -> "resume";
            default -> "migrate";
          };
    };
  }
}
