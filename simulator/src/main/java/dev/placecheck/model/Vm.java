package dev.placecheck.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A VM before the plan starts.
 *
 * @param id any non-empty text
 * @param state init, ready, running, sleeping or terminated
 * @param host the node of a running or sleeping VM, otherwise null
 * @param demand by resource; a missing resource is 0
 */
public record Vm(String id, VmState state, @Nullable String host, Map<String, Long> demand) {
  /** Copies the map. */
  public Vm {
    demand = Map.copyOf(demand);
  }
}
