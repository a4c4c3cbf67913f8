/** Checks, replays, shrinks and exports single stored cases. */
@NullMarked
package dev.placecheck.campaign.internal.replay;

import org.jspecify.annotations.NullMarked;
