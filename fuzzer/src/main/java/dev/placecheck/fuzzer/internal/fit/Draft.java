package dev.placecheck.fuzzer.internal.fit;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A rule as text that can be edited: its definition, after those of the helpers that it calls.
 *
 * @param size of all its changes together
 */
public record Draft(Source source, Rule rule, List<Change> changes, int size) {
  private static final Pattern RESTRICTED = Pattern.compile("(discrete|continuous)\\s");

  /** What an edit put in the place of what. */
  public record Change(String before, String after) {}

  /** Helpers serve both restrictions, so they are left out where a spec has two. */
  public static Draft of(Oracle oracle, Rule rule) {
    Spec spec = oracle.spec(rule.name());
    StringBuilder text = new StringBuilder();
    if (Oracle.restrictionsOf(spec).size() == 1) {
      helpersOf(rule)
          .forEach(
              helper ->
                  text.append(textOf(helper).startsWith("function") ? "" : "/** @helper */\n")
                      .append(textOf(helper))
                      .append("\n\n"));
    }
    text.append(
        !RESTRICTED.matcher(textOf(rule.definition())).lookingAt() && !rule.isPlacement()
            ? rule.restriction() + " "
            : "");
    Source source = new Source("the fitted " + rule.name(), text + textOf(rule.definition()));
    return new Draft(source, oracle.redefined(rule, source), List.of(), 0);
  }

  /** Returns the helpers that a rule calls and that are written in its own file. */
  public static List<Definition> helpersOf(Rule rule) {
    return calleesOf(rule)
        .filter(
            callee ->
                callee.helper() && callee.span().source().equals(rule.definition().span().source()))
        .collect(
            Collectors.toMap(
                Definition::name, callee -> callee, (first, again) -> first, LinkedHashMap::new))
        .values()
        .stream()
        .toList();
  }

  private static Stream<Definition> calleesOf(Rule rule) {
    return rule.termsOf(List.of(rule.definition().body())).stream()
        .filter(Expr.SpecCall.class::isInstance)
        .map(call -> rule.definitionOf(((Expr.SpecCall) call).callee()));
  }

  public static String textOf(Definition definition) {
    Span span = definition.span();
    return span.source().text().substring(span.start(), span.end());
  }

  List<Definition> definitions() {
    return Stream.concat(Stream.of(rule.definition()), helpersOf(rule).stream()).toList();
  }

  /** Returns the names of the definitions that it calls, and that no edit reaches. */
  public List<String> outOfReach() {
    List<Definition> editable = definitions();
    return calleesOf(rule)
        .filter(callee -> !editable.contains(callee))
        .map(Definition::name)
        .distinct()
        .toList();
  }

  /** Returns nothing if the edit leaves no spec. */
  Optional<Draft> edited(Oracle oracle, Rewrite rewrite) {
    Source edited = new Source(source.name(), rewrite.appliedTo(source.text()));
    Change change =
        new Change(rewrite.places().get(0).text(), rewrite.text().replaceAll("\\s+", " "));
    try {
      return Optional.of(
          new Draft(
              edited,
              oracle.redefined(rule, edited),
              Stream.concat(changes.stream(), Stream.of(change)).toList(),
              size + rewrite.size()));
    } catch (SpecException senseless) {
      return Optional.empty();
    }
  }

  /** Makes an edit that is known to be sound, without the brackets that it does not need. */
  Draft neatlyEdited(Oracle oracle, Rewrite rewrite) {
    Draft whole = edited(oracle, rewrite).orElseThrow();
    return rewrite
        .withFewerBrackets()
        .filter(
            shorter -> edited(oracle, shorter).map(Draft::shape).equals(Optional.of(whole.shape())))
        .findFirst()
        .map(shorter -> neatlyEdited(oracle, shorter))
        .orElse(whole);
  }

  private List<String> shape() {
    return rule.termsOf(List.of(rule.definition().body())).stream()
        .map(term -> term.getClass().getName() + term.span().text().replaceAll("[() ]", ""))
        .toList();
  }
}
