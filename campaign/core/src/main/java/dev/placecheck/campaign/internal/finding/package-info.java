/** Turns failing cases into findings. Not part of the supported API. */
@NullMarked
package dev.placecheck.campaign.internal.finding;

import org.jspecify.annotations.NullMarked;
