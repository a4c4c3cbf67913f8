package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.check.Lapse;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Signatures;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Violation;
import dev.placecheck.oracle.internal.Witness;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says what rules mean and by how much they fail, from their specs alone. */
final class RuleWords {
  private static final int MOST_MEANINGS = 5;
  private static final int LONGEST_TERM = 60;

  /** A name that is neither a field nor a call, and a string, which holds no names. */
  private static final Pattern NAME = Pattern.compile("\"[^\"]*\"|(?<![.\\w])\\w++(?!\\()");

  private static final Map<Expr.BinaryOperator, String> DEMANDS =
      Map.of(
          Expr.BinaryOperator.EQUAL,
          "",
          Expr.BinaryOperator.LESS,
          "below ",
          Expr.BinaryOperator.LESS_OR_EQUAL,
          "at most ",
          Expr.BinaryOperator.GREATER,
          "above ",
          Expr.BinaryOperator.GREATER_OR_EQUAL,
          "at least ");

  private RuleWords() {}

  /** Returns the meanings of the rule that fails first, and of the case's constraints. */
  static List<String> meanings(Outcome outcome) {
    Stream<Violation> broken =
        Stream.concat(
            Playback.of(outcome)
                .map(Playback::lapse)
                .map(Lapse::objection)
                .map(ScenarioRules.Objection::violation)
                .stream(),
            outcome.judged().verdict().violations().stream().limit(1));
    return Stream.concat(broken.map(Violation::use), outcome.judged().trial().uses().stream())
        .map(Use::rule)
        .distinct()
        .limit(MOST_MEANINGS)
        .flatMap(rule -> meaning(rule).stream())
        .distinct()
        .toList();
  }

  /**
   * Returns a rule's signature and its documentation, or else its formula if that says anything.
   */
  static Optional<String> meaning(Rule rule) {
    Definition definition = rule.definition();
    String formula = oneLine(definition.body().span().text());
    String head = "`" + Signatures.of(definition);
    return !definition.doc().isBlank()
        ? Optional.of(head + "`: " + oneLine(definition.doc()))
        : formula.equals("true") ? Optional.empty() : Optional.of(head + " ::= " + formula + "`");
  }

  /** Returns a clause such as " as cons(VM1, cpu) is 1 and must be at least 2", or nothing. */
  static String numbers(Witness witness) {
    Witness.Mismatch mismatch = witness.mismatch();
    if (mismatch == null || !DEMANDS.containsKey(mismatch.operator())) {
      return "";
    }
    // An action is too long to stand for its variable, and the sentence has named it already.
    Map<String, String> values = new HashMap<>();
    Stream.concat(witness.variables().stream(), witness.terms().stream())
        .filter(known -> !known.value().matches(".*\\[\\d+,\\d+\\).*"))
        .forEach(known -> values.put(known.expression(), known.value()));
    String term =
        NAME.matcher(oneLine(mismatch.left().expression()))
            .replaceAll(
                name -> Matcher.quoteReplacement(values.getOrDefault(name.group(), name.group())));
    String found = mismatch.left().value();
    return " as "
        + (term.length() > LONGEST_TERM || term.equals(found)
            ? found
            : term + " is " + found + " and")
        + " must be "
        + DEMANDS.get(mismatch.operator())
        + mismatch.right().value();
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\s+", " ");
  }
}
