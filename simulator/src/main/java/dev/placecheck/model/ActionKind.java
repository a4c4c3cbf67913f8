package dev.placecheck.model;

/** What an action does. */
public enum ActionKind {
  BOOT_NODE("bootNode"),
  SHUTDOWN_NODE("shutdownNode"),
  FORGE("forge"),
  BOOT_VM("bootVM"),
  MIGRATE("migrate"),
  SHUTDOWN_VM("shutdownVM"),
  SUSPEND("suspend"),
  RESUME("resume"),
  KILL("kill"),
  ALLOCATE("allocate");

  private final String spelling;

  ActionKind(String spelling) {
    this.spelling = spelling;
  }

  /** Returns whether the subject of such an action is a node, not a VM. */
  public boolean onNode() {
    return this == BOOT_NODE || this == SHUTDOWN_NODE;
  }

  /** Returns whether such an action names a destination node. */
  public boolean hasDestination() {
    return this == BOOT_VM || this == MIGRATE || this == RESUME;
  }

  /** Returns the spelling in specs and case files. */
  @Override
  public String toString() {
    return spelling;
  }
}
