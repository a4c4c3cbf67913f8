package dev.placecheck.lang.internal.tree;

/**
 * The text of a spec file or of one formula.
 *
 * @param name how messages call it, usually its path
 */
public record Source(String name, String text) {}
