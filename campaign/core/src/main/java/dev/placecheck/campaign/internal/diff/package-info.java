/** Runs the same cases on several schedulers. Not part of the supported API. */
@NullMarked
package dev.placecheck.campaign.internal.diff;

import org.jspecify.annotations.NullMarked;
