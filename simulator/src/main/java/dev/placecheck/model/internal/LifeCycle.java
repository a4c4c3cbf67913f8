package dev.placecheck.model.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;

/** Which action leads from which state to which. */
public final class LifeCycle {
  private LifeCycle() {}

  public static NodeState nodeStateAfter(ActionKind kind) {
    return kind == ActionKind.BOOT_NODE ? NodeState.ONLINE : NodeState.OFFLINE;
  }

  /** Returns the only action that a node in that initial state can take. */
  public static ActionKind actionFrom(NodeState state) {
    return state == NodeState.ONLINE ? ActionKind.SHUTDOWN_NODE : ActionKind.BOOT_NODE;
  }

  public static VmState vmStateAfter(ActionKind kind) {
    return switch (kind) {
      case FORGE, SHUTDOWN_VM -> VmState.READY;
      case BOOT_VM, MIGRATE, RESUME -> VmState.RUNNING;
      case SUSPEND -> VmState.SLEEPING;
      case KILL -> VmState.TERMINATED;
      case BOOT_NODE, SHUTDOWN_NODE, ALLOCATE ->
          throw new IllegalArgumentException(kind + " sets no VM's state");
    };
  }

  /** Returns whether a VM in that state may take that action. */
  public static boolean allows(VmState from, ActionKind kind) {
    return switch (kind) {
      case FORGE -> from == VmState.INIT;
      case BOOT_VM -> from == VmState.READY;
      case MIGRATE, SHUTDOWN_VM, SUSPEND -> from == VmState.RUNNING;
      case RESUME -> from == VmState.SLEEPING;
      case KILL -> from == VmState.READY || isHosted(from);
      case ALLOCATE -> true;
      case BOOT_NODE, SHUTDOWN_NODE -> false;
    };
  }

  /**
   * Returns whether the action is allowed, or is one of the wrong ones that the core rules exist to
   * catch.
   */
  public static boolean isWellFormed(VmState from, ActionKind kind) {
    return allows(from, kind)
        || (kind == ActionKind.BOOT_VM && (from == VmState.INIT || from == VmState.TERMINATED))
        || (kind == ActionKind.SHUTDOWN_VM && from == VmState.SLEEPING)
        || (kind == ActionKind.SUSPEND && from == VmState.READY);
  }

  /** Returns whether a VM that starts in that state has a host. */
  public static boolean isHosted(VmState state) {
    return state == VmState.RUNNING || state == VmState.SLEEPING;
  }
}
