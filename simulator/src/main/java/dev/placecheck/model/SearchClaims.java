package dev.placecheck.model;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a scheduler promises of its search in free mode. Each promise is checked.
 *
 * @param complete whether it refuses only problems that have no solution. Its answer must then not
 *     depend on names, order or repeats
 * @param minimises the cost, as a spec defines it, that no valid plan has less of than the one that
 *     it returns; or null
 * @param bestEffort the side constraints, and the core rules on resources, for which it is
 *     documented to miss solutions. It must still not break them
 */
public record SearchClaims(boolean complete, @Nullable String minimises, Set<String> bestEffort) {
  /** Copies the set. */
  public SearchClaims {
    bestEffort = Set.copyOf(bestEffort);
  }

  /** Makes claims with no rule that is only best effort. */
  public SearchClaims(boolean complete, @Nullable String minimises) {
    this(complete, minimises, Set.of());
  }

  /** Promises neither. */
  public static final SearchClaims NONE = new SearchClaims(false, null);
}
