package dev.placecheck.oracle.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.ClusterState;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.ActionRef;
import dev.placecheck.oracle.ClusterView;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.ResourceRef;
import dev.placecheck.oracle.VmRef;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@link ClusterView} on a simulated state, which may tell a listener what is read. */
final class StateView implements ClusterView {
  private final Evaluation evaluation;
  private final Schedule schedule;
  private final ClusterState state;
  private final @Nullable ReadListener listener;

  StateView(Evaluation evaluation, ClusterState state, @Nullable ReadListener listener) {
    this.evaluation = evaluation;
    this.schedule = evaluation.schedule;
    this.state = state;
    this.listener = listener;
  }

  private int read(Facet facet, int element) {
    if (listener != null) {
      listener.reading(facet, element);
    }
    return element;
  }

  private Step step(ActionRef action) {
    return schedule.steps().get(action.index());
  }

  private Step timed(ActionRef action) {
    if (evaluation.observer != null) {
      evaluation.observer.readingClock();
    }
    return step(action);
  }

  @Override
  public String id(VmRef vm) {
    return schedule.vms().get(vm.index()).id();
  }

  @Override
  public String id(NodeRef node) {
    return node.index() < 0 ? "none" : schedule.nodes().get(node.index()).id();
  }

  @Override
  public VmState state(VmRef vm) {
    return state.vmState(read(Facet.VM_STATE, vm.index()));
  }

  @Override
  public boolean stopping(VmRef vm) {
    return schedule.isScenario() && schedule.events().contains(Event.of(EventKind.STOP, id(vm)));
  }

  @Override
  public NodeState state(NodeRef node) {
    if (node.index() < 0) {
      throw new IllegalArgumentException("the node is none; test that it is not first");
    }
    return state.nodeState(read(Facet.NODE_STATE, node.index()));
  }

  @Override
  public Set<NodeRef> hosts(VmRef vm) {
    return new RefSet<>(state.hosts(read(Facet.HOSTS, vm.index())), RefSet.NODE);
  }

  @Override
  public NodeRef host(VmRef vm) {
    return new NodeRef(state.host(read(Facet.HOST, vm.index())));
  }

  @Override
  public Set<VmRef> active(NodeRef node) {
    return new RefSet<>(
        node.index() < 0 ? IndexSet.EMPTY : state.active(read(Facet.ACTIVE, node.index())),
        RefSet.VM);
  }

  @Override
  public Set<VmRef> hosted(NodeRef node) {
    return new RefSet<>(
        node.index() < 0
            ? IndexSet.EMPTY
            : state.active(read(Facet.HOSTED, node.index())).union(state.images(node.index())),
        RefSet.VM);
  }

  @Override
  public long demand(VmRef vm, ResourceRef resource) {
    if (resource.index() < 0) {
      return 0;
    }
    if (listener != null) {
      listener.readingDemand(vm.index(), resource.index());
    }
    return state.demand(vm.index(), resource.index());
  }

  @Override
  public OptionalLong capacity(NodeRef node, ResourceRef resource) {
    if (node.index() < 0 || resource.index() < 0) {
      return OptionalLong.empty();
    }
    long capacity = schedule.nodes().get(node.index()).capacity().at(resource.index());
    return capacity == NodeSetup.UNLIMITED ? OptionalLong.empty() : OptionalLong.of(capacity);
  }

  @Override
  public boolean lifted(NodeRef node, ResourceRef resource) {
    return evaluation.lifts().contains(Evaluation.lift(node.index(), resource.index()));
  }

  @Override
  public Set<ActionRef> actions(VmRef vm) {
    return new RefSet<>(evaluation.stepsOfVm(vm.index()), RefSet.ACTION);
  }

  @Override
  public Set<ActionRef> actions(NodeRef node) {
    return new RefSet<>(
        node.index() < 0 ? IndexSet.EMPTY : evaluation.stepsOfNode(node.index()), RefSet.ACTION);
  }

  @Override
  public ActionKind kind(ActionRef action) {
    return step(action).kind();
  }

  @Override
  public boolean before(ActionRef first, ActionRef second) {
    Probe.Observer observer = evaluation.observer;
    return observer == null
        ? step(first).end() <= step(second).start()
        : observer.before(first.index(), second.index());
  }

  @Override
  public long begin(ActionRef action) {
    return timed(action).start();
  }

  @Override
  public long end(ActionRef action) {
    return timed(action).end();
  }
}
