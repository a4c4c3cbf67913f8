/** Finds the specs that a user names, beside the catalogue. */
@NullMarked
package dev.placecheck.campaign.internal.spec;

import org.jspecify.annotations.NullMarked;
