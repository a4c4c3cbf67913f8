package dev.placecheck.oracle.internal;

/** One thing that a formula can read about a VM or a node, demands aside. */
public enum Facet {
  VM_STATE,
  HOSTS,
  HOST,
  NODE_STATE,
  ACTIVE,
  HOSTED
}
