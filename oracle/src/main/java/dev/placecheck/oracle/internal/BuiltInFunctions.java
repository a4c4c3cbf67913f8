package dev.placecheck.oracle.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.ActionRef;
import dev.placecheck.oracle.ClusterView;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.ResourceRef;
import dev.placecheck.oracle.SpecFunction;
import dev.placecheck.oracle.VmRef;
import java.util.OptionalLong;
import java.util.Set;

/** The functions that every spec can call. They are written and bound just as a user's are. */
public final class BuiltInFunctions {
  private BuiltInFunctions() {}

  @SpecFunction
  public static VmState vmState(ClusterView cluster, VmRef vm) {
    return cluster.state(vm);
  }

  @SpecFunction
  public static NodeState nodeState(ClusterView cluster, NodeRef node) {
    return cluster.state(node);
  }

  @SpecFunction
  public static Set<NodeRef> hosts(ClusterView cluster, VmRef vm) {
    return cluster.hosts(vm);
  }

  @SpecFunction
  public static NodeRef host(ClusterView cluster, VmRef vm) {
    return cluster.host(vm);
  }

  @SpecFunction
  public static Set<VmRef> active(ClusterView cluster, NodeRef node) {
    return cluster.active(node);
  }

  @SpecFunction
  public static Set<VmRef> running(ClusterView cluster, NodeRef node) {
    return RefSet.filter(cluster.active(node), vm -> cluster.state(vm) == VmState.RUNNING);
  }

  @SpecFunction
  public static Set<VmRef> hosted(ClusterView cluster, NodeRef node) {
    return cluster.hosted(node);
  }

  @SpecFunction
  public static Set<VmRef> colocated(ClusterView cluster, VmRef vm) {
    return vmsOn(cluster, cluster.hosts(vm));
  }

  @SpecFunction
  public static Set<VmRef> vmsOn(ClusterView cluster, Set<NodeRef> nodes) {
    return RefSet.union(nodes, cluster::active, RefSet.VM);
  }

  @SpecFunction
  public static Set<NodeRef> nodesOf(ClusterView cluster, Set<VmRef> vms) {
    return RefSet.union(vms, cluster::hosts, RefSet.NODE);
  }

  @SpecFunction
  public static long cons(ClusterView cluster, VmRef vm, ResourceRef resource) {
    return cluster.demand(vm, resource);
  }

  @SpecFunction
  public static long usage(ClusterView cluster, Set<VmRef> vms, ResourceRef resource) {
    long total = 0;
    for (VmRef vm : vms) {
      total = Math.addExact(total, cluster.demand(vm, resource));
    }
    return total;
  }

  @SpecFunction
  public static boolean limited(ClusterView cluster, NodeRef node, ResourceRef resource) {
    return cluster.capacity(node, resource).isPresent();
  }

  @SpecFunction
  public static long capa(ClusterView cluster, NodeRef node, ResourceRef resource) {
    OptionalLong capacity = cluster.capacity(node, resource);
    if (capacity.isEmpty()) {
      throw new IllegalArgumentException(
          cluster.id(node) + " has no capacity for that resource; test limited(n, r) first");
    }
    return capacity.getAsLong();
  }

  @SpecFunction
  public static boolean lifted(ClusterView cluster, NodeRef node, ResourceRef resource) {
    return cluster.lifted(node, resource);
  }

  @SpecFunction
  public static Set<ActionRef> actions(ClusterView cluster, VmRef vm) {
    return cluster.actions(vm);
  }

  @SpecFunction
  public static Set<ActionRef> actions(ClusterView cluster, NodeRef node) {
    return cluster.actions(node);
  }

  @SpecFunction
  public static Set<ActionRef> migrations(ClusterView cluster, VmRef vm) {
    return RefSet.filter(cluster.actions(vm), action -> cluster.kind(action) == ActionKind.MIGRATE);
  }

  @SpecFunction
  public static Set<ActionRef> migrations(ClusterView cluster, Set<VmRef> vms) {
    return RefSet.union(vms, vm -> migrations(cluster, vm), RefSet.ACTION);
  }

  @SpecFunction
  public static Set<ActionRef> stateChanges(ClusterView cluster, VmRef vm) {
    return RefSet.filter(
        cluster.actions(vm),
        action ->
            cluster.kind(action) != ActionKind.MIGRATE
                && cluster.kind(action) != ActionKind.ALLOCATE);
  }

  @SpecFunction
  public static ActionKind kind(ClusterView cluster, ActionRef action) {
    return cluster.kind(action);
  }

  @SpecFunction
  public static boolean before(ClusterView cluster, ActionRef first, ActionRef second) {
    return cluster.before(first, second);
  }

  @SpecFunction
  public static long begin(ClusterView cluster, ActionRef action) {
    return cluster.begin(action);
  }

  @SpecFunction
  public static long end(ClusterView cluster, ActionRef action) {
    return cluster.end(action);
  }
}
