/**
 * The adapter for BtrPlace. {@link dev.placecheck.btrplace.ConstraintMapping} adds constraints to
 * it.
 */
@NullMarked
package dev.placecheck.btrplace;

import org.jspecify.annotations.NullMarked;
