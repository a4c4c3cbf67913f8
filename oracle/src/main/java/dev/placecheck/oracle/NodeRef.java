package dev.placecheck.oracle;

/**
 * A node of the case being judged.
 *
 * @param index its position among the case's nodes
 */
public record NodeRef(int index) {
  /** The language's {@code none}. */
  public static final NodeRef NONE = new NodeRef(-1);
}
