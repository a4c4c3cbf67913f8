package dev.placecheck.campaign.internal.explain;

/**
 * A place in the scheduler that may be at fault.
 *
 * @param className a Java class, or the name of a plugin or filter
 * @param method empty if unknown
 * @param line 0 if unknown
 * @param why what points to it, in a few words
 */
public record Suspect(String className, String method, int line, String why) {}
