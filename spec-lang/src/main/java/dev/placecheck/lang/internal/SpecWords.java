package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Type;
import java.util.List;

/** What tools that write or explain specs need to know of the language's own words. */
public final class SpecWords {
  private SpecWords() {}

  /** Returns the states or kinds of a type, or nothing if it has none. */
  public static List<String> constantsOf(Type type) {
    return Names.constants(type);
  }
}
