package dev.placecheck.lang.internal.tree;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a name means, in each restriction that it has. One definition may serve both; two have
 * parameters of the same shapes and elements. A core rule is continuous only.
 */
public record Spec(String name, @Nullable Definition discrete, @Nullable Definition continuous) {
  public List<Parameter> parameters() {
    return requireNonNull(continuous != null ? continuous : discrete).parameters();
  }

  public boolean isCoreRule() {
    return parameters().isEmpty();
  }
}
