package dev.placecheck.btrplace;

import java.util.List;

/**
 * Gives mappings to every {@link BtrPlaceAdapter}, the command line's included. Name the class in
 * {@code META-INF/services/dev.placecheck.btrplace.ConstraintMappings}.
 */
public interface ConstraintMappings {
  /** Returns the mappings. One that has the name of a built-in mapping replaces it. */
  List<ConstraintMapping> mappings();
}
