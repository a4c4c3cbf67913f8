package dev.placecheck.campaign.internal.finding;

/**
 * The failures of one campaign that share a {@link FailureKey}.
 *
 * @param diagnosis of the first of them
 */
public record KeyGroup(String key, long firstIndex, long count, Diagnosis diagnosis) {}
