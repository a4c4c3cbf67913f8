package dev.placecheck.lang.internal.tree;

import org.jspecify.annotations.Nullable;

/** A parameter or a bound variable. Its place of declaration tells it from others of its name. */
public record Variable(String name, Type type, Span span) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Variable that
        && span.equals(that.span)
        && name.equals(that.name)
        && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return span.start();
  }
}
