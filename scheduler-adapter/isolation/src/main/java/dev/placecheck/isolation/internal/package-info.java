/**
 * Finds schedulers, and survives their hangs and crashes. Start at {@link
 * dev.placecheck.isolation.internal.Schedulers}.
 */
@NullMarked
package dev.placecheck.isolation.internal;

import org.jspecify.annotations.NullMarked;
