/** What a user asks of a run, as data that can be stored and sent to other machines. */
@NullMarked
package dev.placecheck.campaign.internal.job;

import org.jspecify.annotations.NullMarked;
