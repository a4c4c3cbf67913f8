package dev.placecheck.oracle;

/**
 * An action of the plan being judged.
 *
 * @param index its position in the plan
 */
public record ActionRef(int index) {}
