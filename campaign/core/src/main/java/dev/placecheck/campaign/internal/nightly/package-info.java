/** Runs that are repeated: campaign files, and the baseline that tells what changed. */
@NullMarked
package dev.placecheck.campaign.internal.nightly;

import org.jspecify.annotations.NullMarked;
