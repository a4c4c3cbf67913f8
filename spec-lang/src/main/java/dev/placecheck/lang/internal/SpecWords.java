package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Type;
import java.util.List;
import java.util.stream.Stream;

/** What tools that write or explain specs need to know of the language's own words. */
public final class SpecWords {
  private SpecWords() {}

  /** Returns the states or kinds of a type, or nothing if it has none. */
  public static List<String> constantsOf(Type type) {
    return Names.constants(type);
  }

  /** Returns the keywords, the values and the functions that have no Java signature. */
  public static List<String> all() {
    return Stream.of(
            List.of(
                "discrete",
                "continuous",
                "requires",
                "lifts",
                DefinitionSplitter.PLACEMENT,
                DefinitionSplitter.ATTRIBUTE,
                DefinitionSplitter.FUNCTION,
                DefinitionSplitter.TYPE),
            Names.builtInValues(),
            Names.COLLECTION_FUNCTIONS,
            GenericCalls.NAMES)
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  /** Returns, for instance, "a set of VMs". */
  public static String describe(Type type) {
    return Types.describe(type);
  }
}
