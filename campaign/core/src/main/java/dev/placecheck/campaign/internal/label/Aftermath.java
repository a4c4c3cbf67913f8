package dev.placecheck.campaign.internal.label;

import org.jspecify.annotations.Nullable;

/**
 * What an {@link Audit} found.
 *
 * @param kind a few fixed words, which tell one such defect from another
 * @param cause null to have it found by experiments
 * @param deed ends the explanation's sentence, after "yet"
 * @param advice what would mend it, or more detail; may be empty
 */
public record Aftermath(String kind, @Nullable Cause cause, String deed, String advice) {}
