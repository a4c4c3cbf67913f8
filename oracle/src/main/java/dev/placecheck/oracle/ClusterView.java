package dev.placecheck.oracle;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The cluster in the state being judged, and its plan. It notes what is read, so that a formula is
 * evaluated again only when that changes. Valid during one call only. Not for users to implement.
 */
public interface ClusterView {
  /** Returns the VM's id. */
  String id(VmRef vm);

  /** Returns the node's id. */
  String id(NodeRef node);

  /** Returns the VM's state. */
  VmState state(VmRef vm);

  /** Returns whether a scenario has told the VM to stop, and it has not gone yet. */
  default boolean stopping(VmRef vm) {
    return false;
  }

  /** Returns the node's state. */
  NodeState state(NodeRef node);

  /** Returns the nodes that the VM is active on. */
  Set<NodeRef> hosts(VmRef vm);

  /**
   * Returns a migration's source until it ends; otherwise where the VM is active or asleep, or
   * {@link NodeRef#NONE}.
   */
  NodeRef host(VmRef vm);

  /** Returns the VMs that use the node's resources. */
  Set<VmRef> active(NodeRef node);

  /** Returns the node's active VMs and those whose sleeping image it keeps. */
  Set<VmRef> hosted(NodeRef node);

  /** Returns the VM's demand, whatever its state. */
  long demand(VmRef vm, ResourceRef resource);

  /** Returns the node's capacity, or nothing if it is unlimited. */
  OptionalLong capacity(NodeRef node, ResourceRef resource);

  /** Returns whether a constraint of the case takes that capacity out of the capacity rule. */
  boolean lifted(NodeRef node, ResourceRef resource);

  /** Returns the plan's actions on the VM. */
  Set<ActionRef> actions(VmRef vm);

  /** Returns the plan's actions on the node. */
  Set<ActionRef> actions(NodeRef node);

  /** Returns what the action does. */
  ActionKind kind(ActionRef action);

  /** Returns whether the first action ends no later than the second starts. */
  boolean before(ActionRef first, ActionRef second);

  /** Returns the tick at which the action starts. */
  long begin(ActionRef action);

  /** Returns the tick at which the action ends. */
  long end(ActionRef action);
}
