package dev.placecheck.lang.internal.tree;

/**
 * A parameter of a definition.
 *
 * @param element VM, NODE, RESOURCE or INT; only the first two come in other shapes than ONE
 */
public record Parameter(Variable variable, Shape shape, Type.Scalar element) {
  /** How the elements are arranged. */
  public enum Shape {
    /** {@code v : vms}. */
    ONE,
    /** {@code vs <: vms}. */
    SUBSET,
    /** {@code groups <<: nodes}. */
    GROUPS,
    /** {@code order : list(vms)}, with no element twice. */
    LIST
  }
}
