/** What a run keeps on disk. */
@NullMarked
package dev.placecheck.campaign.internal.store;

import org.jspecify.annotations.NullMarked;
