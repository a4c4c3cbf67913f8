/**
 * Deliberate mistakes in the reference scheduler's rules, one class for each cause. {@link
 * dev.placecheck.scheduler.faulty.internal.Faults} lists them.
 */
@NullMarked
package dev.placecheck.scheduler.faulty.internal;

import org.jspecify.annotations.NullMarked;
