package dev.placecheck.lang.internal.tree;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A value that every VM, node or action has, or the cluster. It does not change during a plan.
 *
 * @param doc the documentation comment without its decoration; may be empty
 */
public record Attribute(String name, Owner owner, Domain domain, String doc, Span span) {
  /** What an attribute belongs to. */
  public enum Owner {
    VMS(Type.Scalar.VM),
    NODES(Type.Scalar.NODE),
    ACTIONS(Type.Scalar.ACTION),
    CLUSTER(null);

    private final Type.@Nullable Scalar element;
    private final String word = name().toLowerCase(Locale.ROOT);

    Owner(Type.@Nullable Scalar element) {
      this.element = element;
    }

    /** Returns the type of the attribute's one argument, or nothing. */
    public List<Type> parameters() {
      return element == null ? List.of() : List.of(element);
    }

    @Override
    public String toString() {
      return word;
    }
  }

  /** Returns how dialects and mappings call it, such as {@code nodes.tier}. */
  public String path() {
    return owner + "." + name;
  }

  /**
   * Returns whether only a scheduler that names it is given it, as its documentation's
   * {@code @optIn} says.
   */
  public boolean isOptIn() {
    return doc.contains("@optIn") && domain.mayBeLeftOut();
  }

  /** One declaration is one attribute, and its place tells it from others quickly. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Attribute that && span.equals(that.span);
  }

  @Override
  public int hashCode() {
    return span.start();
  }
}
