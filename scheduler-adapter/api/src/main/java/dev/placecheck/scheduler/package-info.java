/**
 * The extension point for schedulers. Start at {@link dev.placecheck.scheduler.SchedulerAdapter}.
 */
@NullMarked
package dev.placecheck.scheduler;

import org.jspecify.annotations.NullMarked;
