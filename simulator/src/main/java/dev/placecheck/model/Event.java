package dev.placecheck.model;

import static java.util.Objects.requireNonNullElse;

import dev.placecheck.model.internal.Data;
import org.jspecify.annotations.Nullable;

/**
 * One step of a scenario.
 *
 * @param kind what happens
 * @param vm the id of the VM that it happens to, or null
 * @param node the id of the node that it happens to, or null
 * @param name the attribute that is set or the resource that is resized, otherwise null
 * @param value the attribute's new value, or null to take it away; the new amount, as a {@code
 *     Long}
 */
public record Event(
    EventKind kind,
    @Nullable String vm,
    @Nullable String node,
    @Nullable String name,
    @Nullable Object value) {
  /** Copies the value. */
  public Event {
    value = value == null ? null : Data.copy(value);
  }

  /** Returns an event that names a VM or a node, as its kind asks, and nothing else. */
  public static Event of(EventKind kind, String id) {
    boolean onNode = kind == EventKind.ADD_NODE || kind == EventKind.REMOVE_NODE;
    return new Event(kind, onNode ? null : id, onNode ? id : null, null, null);
  }

  /** Returns a restart of the scheduler. */
  public static Event restart() {
    return new Event(EventKind.RESTART, null, null, null, null);
  }

  /** Returns this event with another value. */
  public Event withValue(@Nullable Object other) {
    return new Event(kind, vm, node, name, other);
  }

  /**
   * Returns what a set or a resize changes, as {@link ScenarioSupport#changes} names it; otherwise
   * just its owner.
   */
  public String path() {
    String owner = vm != null ? "vms" : node != null ? "nodes" : "cluster";
    return switch (kind) {
      case SET -> owner + "." + name;
      case RESIZE -> vm != null ? ScenarioSupport.DEMAND : ScenarioSupport.CAPACITY;
      default -> owner;
    };
  }

  /** Returns it in a few words, without an attribute's value, such as {@code set labels of N1}. */
  @Override
  public String toString() {
    String subject = vm != null ? vm : requireNonNullElse(node, "the cluster");
    return switch (kind) {
      case SET -> "set " + name + " of " + subject;
      case RESIZE -> "resize " + name + " of " + subject + " to " + value;
      case RESTART -> kind.toString();
      default -> kind + " " + subject;
    };
  }
}
