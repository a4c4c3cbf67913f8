package dev.placecheck.model;

import org.jspecify.annotations.Nullable;

/**
 * What a scheduler promises of its search in free mode. Each promise is checked.
 *
 * @param complete whether it refuses only problems that have no solution. Its answer must then not
 *     depend on names, order or repeats
 * @param minimises the cost, as a spec defines it, that no valid plan has less of than the one that
 *     it returns; or null
 */
public record SearchClaims(boolean complete, @Nullable String minimises) {
  /** Promises neither. */
  public static final SearchClaims NONE = new SearchClaims(false, null);
}
