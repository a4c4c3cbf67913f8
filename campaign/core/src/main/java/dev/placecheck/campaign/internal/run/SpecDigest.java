package dev.placecheck.campaign.internal.run;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.specs.internal.Catalogue;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells whether the specs are still those that a run began with. */
final class SpecDigest {
  private static final Pattern LATER_FILE =
      Pattern.compile(
          "catalogue/(?!(core|states|placement|counting|scheduling|nova|kubernetes)\\.spec).*");

  private SpecDigest() {}

  /**
   * Placement rules, and the catalogue's files since release 1.0, count only if they are tested, so
   * that runs resume when the catalogue grows.
   */
  static String of(Oracle oracle, List<Rule> all) {
    List<Rule> tested = all.stream().filter(rule -> !isExtended(rule)).toList();
    Stream<String> ofStates =
        oracle.specs().all().stream()
            .flatMap(
                spec ->
                    Oracle.restrictionsOf(spec).stream()
                        .map(restriction -> oracle.rule(spec.name(), restriction)))
            .filter(rule -> !rule.isPlacement() && !isLater(rule))
            .map(rule -> rule + " " + formulaOf(rule));
    Stream<String> ofAttributes =
        oracle.attributes().readBy(tested).stream()
            .map(
                attribute ->
                    attribute.path()
                        + attribute.domain().text()
                        + oracle
                            .attributes()
                            .legalityOf(attribute)
                            .map(SpecDigest::withCallees)
                            .orElse(""));
    Stream<String> ofTested =
        tested.stream()
            .filter(rule -> rule.isPlacement() || isLater(rule) || !rule.attributes().isEmpty())
            .map(SpecDigest::withCallees);
    return Digest.of(
        Stream.of(ofStates, ofAttributes, ofTested).flatMap(texts -> texts).collect(joining("\n")));
  }

  private static String formulaOf(Rule rule) {
    String formula = text(rule.definition().body());
    return isExtended(rule)
        ? Catalogue.FORMER_FORMULAS.getOrDefault(rule.name(), formula)
        : formula;
  }

  /** Such a rule has gained an attribute, and means what it did on the cases without that. */
  private static boolean isExtended(Rule rule) {
    return Catalogue.FORMER_FORMULAS.containsKey(rule.name())
        && rule.definition().span().source().name().startsWith("catalogue/");
  }

  static boolean isLater(Rule rule) {
    return LATER_FILE.matcher(rule.definition().span().source().name()).matches();
  }

  private static String withCallees(Rule rule) {
    Expr body = rule.definition().body();
    return rule.termsOf(List.of(body)).stream()
        .flatMap(
            term ->
                term instanceof Expr.SpecCall call
                    ? Stream.of(text(rule.definitionOf(call.callee()).body()))
                    : Stream.of())
        .collect(joining(" ", text(body) + " ", ""));
  }

  private static String text(Expr formula) {
    return formula.span().text().replaceAll("\\s", "");
  }
}
