package dev.placecheck.model;

import java.util.Locale;

/** The state of a node. A case starts with {@link #ONLINE} and {@link #OFFLINE} nodes only. */
public enum NodeState {
  ONLINE,
  OFFLINE,
  BOOTING,
  HALTING;

  /** Returns the spelling in specs and case files. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
