/**
 * A complete scheduler on Choco: its constraints, its search and its adapter. The variables that
 * they share are in {@link dev.placecheck.scheduler.reference.internal.Reconfiguration}.
 */
@NullMarked
package dev.placecheck.scheduler.reference;

import org.jspecify.annotations.NullMarked;
