package dev.placecheck.lang.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Explains names that mean nothing where they stand. */
final class UnknownNames {
  private static final String CARD = "`card(c)` is the size of a set or list";
  private static final Map<String, String> HABITS =
      Map.of(
          "not",
          "negation is written `~`",
          "size",
          CARD,
          "len",
          CARD,
          "length",
          CARD,
          "count",
          CARD,
          "null",
          "`none` stands for no node",
          "killed",
          "the state of a killed VM is `terminated`",
          "state",
          "write `vmState(v)` or `nodeState(n)`",
          "union",
          "union is written `a \\/ b`",
          "empty",
          "the empty set is written `{}`");

  private UnknownNames() {}

  static SpecException value(
      Token name, @Nullable Type wanted, Set<String> variables, Scope scope) {
    List<String> constants = wanted == null ? List.of() : Names.constants(wanted);
    if (constants.isEmpty() && scope.callableNames().contains(name.text())) {
      return new SpecException(
          name.span(),
          name.quoted() + " needs its arguments",
          "write them in parentheses: `" + name.text() + "(...)`");
    }
    List<String> candidates = new ArrayList<>(variables);
    candidates.addAll(constants.isEmpty() ? Names.builtInValues() : constants);
    String hint =
        Suggestions.didYouMean(name.text(), candidates)
            .or(() -> habit(name))
            .orElseGet(() -> choices(name, wanted, variables));
    return new SpecException(name.span(), "unknown name " + name.quoted(), hint);
  }

  static SpecException callee(Token name, boolean isVariable, Scope scope) {
    if (isVariable) {
      return new SpecException(
          name.span(),
          name.quoted() + " is a variable, not a function",
          "an operator may be missing before `(`; an element of a list is `l[i]`");
    }
    String hint =
        habit(name)
            .or(() -> Suggestions.didYouMean(name.text(), scope.callableNames()))
            .orElse(null);
    return new SpecException(name.span(), "unknown function or constraint " + name.quoted(), hint);
  }

  private static Optional<String> habit(Token name) {
    return Optional.ofNullable(HABITS.get(name.text()));
  }

  private static String choices(Token name, @Nullable Type wanted, Set<String> variables) {
    if (wanted != null && !Names.constants(wanted).isEmpty()) {
      return Types.describe(wanted) + " is one of " + String.join(", ", Names.constants(wanted));
    }
    if (wanted == Scalar.RESOURCE) {
      return "the name of a resource goes in quotes: \"" + name.text() + "\"";
    }
    return variables.isEmpty()
        ? "declare it as a parameter, or bind it with `!(" + name.text() + " : S)`"
        : "the variables here are " + variables.stream().limit(10).collect(joining(", "));
  }
}
