/** Audits what happens when the execution of a scheduler's plan goes wrong. */
@NullMarked
package dev.placecheck.campaign.internal.audit;

import org.jspecify.annotations.NullMarked;
