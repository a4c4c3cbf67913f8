/** Finds the mistakes of an adapter, which a campaign would blame on its scheduler. */
@NullMarked
package dev.placecheck.campaign.internal.conform;

import org.jspecify.annotations.NullMarked;
