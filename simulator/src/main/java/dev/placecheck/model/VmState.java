package dev.placecheck.model;

import java.util.Locale;

/** The state of a VM. No case starts with {@link #BOOTING} or {@link #RESUMING} VMs. */
public enum VmState {
  INIT,
  READY,
  RUNNING,
  SLEEPING,
  TERMINATED,
  BOOTING,
  RESUMING;

  /** Returns the spelling in specs and case files. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
