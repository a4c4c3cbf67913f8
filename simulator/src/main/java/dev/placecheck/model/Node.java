package dev.placecheck.model;

import java.util.Map;

/**
 * A node before the plan starts.
 *
 * @param id any non-empty text
 * @param state online or offline
 * @param capacity by resource; a missing resource is unlimited
 */
public record Node(String id, NodeState state, Map<String, Long> capacity) {
  /** Copies the map. */
  public Node {
    capacity = Map.copyOf(capacity);
  }
}
