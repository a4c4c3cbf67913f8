package dev.placecheck.model;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which scenarios a scheduler can play.
 *
 * @param rules the placement rules that it keeps in them, beside its core rules
 * @param eviction the one of those rules that says which VMs it may evict, or null if it evicts
 *     none
 * @param events the kinds of event that it takes
 * @param changes what a set or a resize can change, such as {@code nodes.labels} or {@link
 *     #DEMAND}. Each has {@code true}, or the name of a definition over the VM or node as it was
 *     and as it is to be, which says whether it may change so
 */
public record ScenarioSupport(
    List<String> rules,
    @Nullable String eviction,
    Set<EventKind> events,
    Map<String, String> changes) {
  /** Stands for the demands of VMs among the changes. */
  public static final String DEMAND = "vms.demand";

  /** Stands for the capacities of nodes among the changes. */
  public static final String CAPACITY = "nodes.capacity";

  /** The condition of what may change in any way. */
  public static final String ALWAYS = "true";

  /** Copies the collections, and adds the eviction rule to the others. */
  public ScenarioSupport {
    rules = Stream.concat(rules.stream(), Stream.ofNullable(eviction)).distinct().toList();
    events = Collections.unmodifiableSet(new TreeSet<>(events));
    changes = Collections.unmodifiableMap(new TreeMap<>(changes));
  }
}
