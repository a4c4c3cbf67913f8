package dev.placecheck.scheduler;

import java.util.List;
import java.util.Locale;

/**
 * One thing that a living scheduler did for a waiting VM.
 *
 * @param kind what it did
 * @param vm the id of that VM
 * @param node the id of the node that it chose
 * @param victims the ids of the VMs that an eviction took off the node; they are gone
 */
public record Decision(Kind kind, String vm, String node, List<String> victims) {
  /** What a scheduler can do. */
  public enum Kind {
    /** The VM now runs on the node. */
    PLACE,
    /** It made room for the VM on the node. */
    EVICT,
    /**
     * Though quiet, it keeps room on the node for the VM, which others then cannot have. It says so
     * after each event for as long as it does.
     */
    HOLD;

    /** Returns the spelling in the process protocol. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Copies the list. */
  public Decision {
    victims = List.copyOf(victims);
  }

  /** Returns a placement. */
  public static Decision place(String vm, String node) {
    return new Decision(Kind.PLACE, vm, node, List.of());
  }

  /** Returns an eviction. */
  public static Decision evict(String vm, String node, List<String> victims) {
    return new Decision(Kind.EVICT, vm, node, victims);
  }
}
