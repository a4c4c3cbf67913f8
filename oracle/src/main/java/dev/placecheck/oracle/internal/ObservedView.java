package dev.placecheck.oracle.internal;

import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.ClusterState;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.ResourceRef;
import dev.placecheck.oracle.VmRef;
import java.util.Set;

/**
 * A view that announces each read before it makes it, so that the state can be brought up to date.
 */
final class ObservedView extends StateView {
  private final Probe.Observer observer;

  ObservedView(Evaluation evaluation, ClusterState state, Probe.Observer observer) {
    super(evaluation, state, null);
    this.observer = observer;
  }

  @Override
  public VmState state(VmRef vm) {
    observer.reading(Facet.VM_STATE, vm.index());
    return super.state(vm);
  }

  @Override
  public NodeState state(NodeRef node) {
    announce(Facet.NODE_STATE, node);
    return super.state(node);
  }

  @Override
  public Set<NodeRef> hosts(VmRef vm) {
    observer.reading(Facet.HOSTS, vm.index());
    return super.hosts(vm);
  }

  @Override
  public NodeRef host(VmRef vm) {
    observer.reading(Facet.HOST, vm.index());
    return super.host(vm);
  }

  @Override
  public Set<VmRef> active(NodeRef node) {
    announce(Facet.ACTIVE, node);
    return super.active(node);
  }

  @Override
  public Set<VmRef> hosted(NodeRef node) {
    announce(Facet.HOSTED, node);
    return super.hosted(node);
  }

  @Override
  public long demand(VmRef vm, ResourceRef resource) {
    observer.readingDemand(vm.index(), resource.index());
    return super.demand(vm, resource);
  }

  private void announce(Facet facet, NodeRef node) {
    if (node.index() >= 0) {
      observer.reading(facet, node.index());
    }
  }
}
