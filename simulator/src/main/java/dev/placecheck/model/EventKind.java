package dev.placecheck.model;

/** What happens to a cluster in a scenario. */
public enum EventKind {
  /** A ready VM now waits for a node. */
  SUBMIT("submit"),
  /** A running VM is told to stop, and has not gone yet. */
  STOP("stop"),
  /** A VM is gone, whether it ran or waited. */
  REMOVE("remove"),
  /** An attribute of a VM, of a node or of the cluster changes. */
  SET("set"),
  /** A demand or a capacity changes. */
  RESIZE("resize"),
  /** A node joins. */
  ADD_NODE("addNode"),
  /** A node leaves, and the VMs on it are gone. */
  REMOVE_NODE("removeNode"),
  /** The scheduler's process starts again. */
  RESTART("restart");

  private final String spelling;

  EventKind(String spelling) {
    this.spelling = spelling;
  }

  /** Returns the spelling in case files. */
  @Override
  public String toString() {
    return spelling;
  }
}
