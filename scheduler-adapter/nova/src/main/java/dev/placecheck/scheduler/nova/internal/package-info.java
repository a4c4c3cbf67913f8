/** Drives OpenStack Nova's filters, through Python scripts. Not part of the supported API. */
@NullMarked
package dev.placecheck.scheduler.nova.internal;

import org.jspecify.annotations.NullMarked;
