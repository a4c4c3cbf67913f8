package dev.placecheck.oracle.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.ActionRef;
import dev.placecheck.oracle.ClusterView;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.ResourceRef;
import dev.placecheck.oracle.VmRef;
import dev.placecheck.oracle.internal.DeclaredReads.Bound;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The functions that every spec can call: each public method is one. They are written and bound as
 * a user's are, and also declare what they read. Nothing else knows them by name.
 */
public final class BuiltInFunctions {
  private BuiltInFunctions() {}

  @Reads(Facet.VM_STATE)
  public static VmState vmState(ClusterView cluster, VmRef vm) {
    return cluster.state(vm);
  }

  @Reads(Facet.ACTIONS)
  public static boolean stopping(ClusterView cluster, VmRef vm) {
    return cluster.stopping(vm);
  }

  @Reads(Facet.NODE_STATE)
  public static NodeState nodeState(ClusterView cluster, NodeRef node) {
    return cluster.state(node);
  }

  @Reads(value = Facet.HOSTS, bound = Bound.ALL_REACHED)
  public static Set<NodeRef> hosts(ClusterView cluster, VmRef vm) {
    return cluster.hosts(vm);
  }

  @Reads(Facet.HOST)
  public static NodeRef host(ClusterView cluster, VmRef vm) {
    return cluster.host(vm);
  }

  @Reads(value = Facet.ACTIVE, bound = Bound.ALL_REACHED)
  public static Set<VmRef> active(ClusterView cluster, NodeRef node) {
    return cluster.active(node);
  }

  @Reads(
      value = {Facet.ACTIVE, Facet.VM_STATE},
      bound = Bound.SOME_REACHED)
  public static Set<VmRef> running(ClusterView cluster, NodeRef node) {
    return RefSet.filter(cluster.active(node), vm -> cluster.state(vm) == VmState.RUNNING);
  }

  @Reads(value = Facet.HOSTED, bound = Bound.ALL_REACHED)
  public static Set<VmRef> hosted(ClusterView cluster, NodeRef node) {
    return cluster.hosted(node);
  }

  @Reads(
      value = {Facet.HOSTS, Facet.ACTIVE},
      bound = Bound.ALL_REACHED)
  public static Set<VmRef> colocated(ClusterView cluster, VmRef vm) {
    return vmsOn(cluster, cluster.hosts(vm));
  }

  @Reads(value = Facet.ACTIVE, bound = Bound.ALL_REACHED)
  public static Set<VmRef> vmsOn(ClusterView cluster, Set<NodeRef> nodes) {
    return RefSet.union(nodes, cluster::active, RefSet.VM);
  }

  @Reads(value = Facet.HOSTS, bound = Bound.ALL_REACHED)
  public static Set<NodeRef> nodesOf(ClusterView cluster, Set<VmRef> vms) {
    return RefSet.union(vms, cluster::hosts, RefSet.NODE);
  }

  @Reads(value = Facet.DEMAND, bound = Bound.TOTAL_DEMAND)
  public static long cons(ClusterView cluster, VmRef vm, ResourceRef resource) {
    return cluster.demand(vm, resource);
  }

  @Reads(value = Facet.DEMAND, bound = Bound.TOTAL_DEMAND)
  public static long usage(ClusterView cluster, Set<VmRef> vms, ResourceRef resource) {
    long total = 0;
    for (VmRef vm : vms) {
      total = Math.addExact(total, cluster.demand(vm, resource));
    }
    return total;
  }

  @Reads(Facet.CAPACITY)
  public static boolean limited(ClusterView cluster, NodeRef node, ResourceRef resource) {
    return cluster.capacity(node, resource).isPresent();
  }

  @Reads(Facet.CAPACITY)
  public static long capa(ClusterView cluster, NodeRef node, ResourceRef resource) {
    OptionalLong capacity = cluster.capacity(node, resource);
    if (capacity.isEmpty()) {
      throw new IllegalArgumentException(
          cluster.id(node) + " has no capacity for that resource; test limited(n, r) first");
    }
    return capacity.getAsLong();
  }

  @Reads(Facet.LIFTED)
  public static boolean lifted(ClusterView cluster, NodeRef node, ResourceRef resource) {
    return cluster.lifted(node, resource);
  }

  @Reads(Facet.ACTIONS)
  public static Set<ActionRef> actions(ClusterView cluster, VmRef vm) {
    return cluster.actions(vm);
  }

  @Reads(Facet.ACTIONS)
  public static Set<ActionRef> actions(ClusterView cluster, NodeRef node) {
    return cluster.actions(node);
  }

  @Reads(Facet.ACTIONS)
  public static Set<ActionRef> migrations(ClusterView cluster, VmRef vm) {
    return RefSet.filter(cluster.actions(vm), action -> cluster.kind(action) == ActionKind.MIGRATE);
  }

  @Reads(Facet.ACTIONS)
  public static Set<ActionRef> migrations(ClusterView cluster, Set<VmRef> vms) {
    return RefSet.union(vms, vm -> migrations(cluster, vm), RefSet.ACTION);
  }

  @Reads(Facet.ACTIONS)
  public static Set<ActionRef> stateChanges(ClusterView cluster, VmRef vm) {
    return RefSet.filter(
        cluster.actions(vm),
        action ->
            cluster.kind(action) != ActionKind.MIGRATE
                && cluster.kind(action) != ActionKind.ALLOCATE);
  }

  @Reads(Facet.ACTIONS)
  public static ActionKind kind(ClusterView cluster, ActionRef action) {
    return cluster.kind(action);
  }

  @Reads(Facet.ORDER)
  public static boolean before(ClusterView cluster, ActionRef first, ActionRef second) {
    return cluster.before(first, second);
  }

  @Reads(Facet.CLOCK)
  public static long begin(ClusterView cluster, ActionRef action) {
    return cluster.begin(action);
  }

  @Reads(Facet.CLOCK)
  public static long end(ClusterView cluster, ActionRef action) {
    return cluster.end(action);
  }
}
