package dev.placecheck.oracle;

/**
 * A resource of the case being judged.
 *
 * @param index its alphabetical position among the case's resources; negative for one that only a
 *     spec names
 */
public record ResourceRef(int index) {}
