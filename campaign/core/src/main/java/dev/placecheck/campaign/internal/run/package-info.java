/** Runs campaigns and tallies them. Not part of the supported API. */
@NullMarked
package dev.placecheck.campaign.internal.run;

import org.jspecify.annotations.NullMarked;
