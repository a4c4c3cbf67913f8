/** Drives Ganeti's hail and hbal. Not part of the supported API. */
@NullMarked
package dev.placecheck.scheduler.ganeti.internal;

import org.jspecify.annotations.NullMarked;
