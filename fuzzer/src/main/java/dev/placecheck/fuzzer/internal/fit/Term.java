package dev.placecheck.fuzzer.internal.fit;

import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.lang.internal.tree.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A piece of a formula, as text.
 *
 * @param depth how many calls it nests
 */
record Term(String text, Type type, int depth) {
  static Term of(Variable variable) {
    return new Term(variable.name(), variable.type(), 0);
  }

  static Term call(String name, Type result, List<Term> arguments) {
    return new Term(
        arguments.stream().map(Term::text).collect(Collectors.joining(", ", name + "(", ")")),
        result,
        1 + arguments.stream().mapToInt(Term::depth).max().orElse(0));
  }

  /** Returns it as it is now, initially and finally. */
  Stream<Term> inEachState() {
    return depth == 0
        ? Stream.of(this)
        : Stream.of(this, new Term("^" + text, type, depth), new Term("$" + text, type, depth));
  }

  boolean mentions(String variable) {
    return Arrays.asList(text.split("[^\\p{L}\\p{M}\\p{Nd}_]+", -1)).contains(variable);
  }
}
