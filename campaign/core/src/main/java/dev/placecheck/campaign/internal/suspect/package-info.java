/** Finds the places in a scheduler that a failure points to. */
@NullMarked
package dev.placecheck.campaign.internal.suspect;

import org.jspecify.annotations.NullMarked;
