/** What the bundled adapters share. Not part of the supported API. */
@NullMarked
package dev.placecheck.scheduler.internal;

import org.jspecify.annotations.NullMarked;
