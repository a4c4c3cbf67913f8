/** Asks a scheduler and labels its answers. Not part of the supported API. */
@NullMarked
package dev.placecheck.campaign.internal.label;

import org.jspecify.annotations.NullMarked;
