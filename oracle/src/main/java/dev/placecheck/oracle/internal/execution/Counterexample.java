package dev.placecheck.oracle.internal.execution;

import org.jspecify.annotations.Nullable;

/**
 * A region at whose corner a rule fails.
 *
 * @param edge a dependency that fits the planned times and rules that corner out, if there is one
 */
record Counterexample(Region region, @Nullable Edge edge) {}
