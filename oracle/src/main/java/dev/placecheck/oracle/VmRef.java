package dev.placecheck.oracle;

/**
 * A VM of the case being judged.
 *
 * @param index its position among the case's VMs
 */
public record VmRef(int index) {}
