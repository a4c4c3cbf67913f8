/** Finds out what a scheduler enforces, where that is not what a spec says. */
@NullMarked
package dev.placecheck.campaign.internal.fit;

import org.jspecify.annotations.NullMarked;
