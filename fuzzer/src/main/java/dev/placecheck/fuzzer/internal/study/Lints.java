package dev.placecheck.fuzzer.internal.study;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.lang.internal.Diagnostic;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Warns of specs that compile but can hardly mean what their author meant. */
public final class Lints {
  private Lints() {}

  /**
   * Returns the definitions of an oracle's specs, each with the one or two rules that it serves.
   */
  public static Map<Definition, List<Rule>> definitions(Oracle oracle) {
    Map<Definition, List<Rule>> definitions = new LinkedHashMap<>();
    for (Spec spec : oracle.specs().all()) {
      for (Restriction restriction : Oracle.restrictionsOf(spec)) {
        Rule rule = oracle.rule(spec.name(), restriction);
        definitions.computeIfAbsent(rule.definition(), unused -> new ArrayList<>()).add(rule);
      }
    }
    return definitions;
  }

  /**
   * Returns the warnings on the rules of one definition.
   *
   * @throws SpecException if its formula cannot be evaluated on some case
   */
  public static List<Diagnostic> of(Oracle oracle, List<Rule> rules) {
    Definition definition = rules.get(0).definition();
    List<Survey> surveys =
        rules.stream().map(rule -> new Survey(oracle, rule, Survey.Effort.QUICK)).toList();
    Effects effects = new Effects(definition, surveys);
    List<Diagnostic> warnings = new ArrayList<>(effects.unused());
    if (surveys.stream().noneMatch(survey -> survey.any(sample -> true))) {
      warnings.add(withoutCases(definition));
      return warnings;
    }
    List<Survey> alwaysTrue =
        surveys.stream().filter(survey -> !survey.any(sample -> !sample.holds())).toList();
    List<Survey> neverTrue = surveys.stream().filter(survey -> !survey.any(Sample::holds)).toList();
    constant(alwaysTrue, surveys, "always holds").ifPresent(warnings::add);
    constant(neverTrue, surveys, "never holds").ifPresent(warnings::add);
    if (alwaysTrue.size() + neverTrue.size() < surveys.size()) {
      warnings.addAll(effects.withoutEffect());
    }
    for (Survey survey : surveys) {
      if (survey.rule().restriction() == Restriction.CONTINUOUS) {
        warnings.addAll(new BlindSpots(survey).warnings());
      }
    }
    return warnings;
  }

  private static Diagnostic withoutCases(Definition definition) {
    Expr requires = definition.requires();
    return requires != null
        ? Diagnostic.warning(
            requires.span(),
            "no case was found that meets this `requires`",
            "a campaign on `" + definition.name() + "` would run no test")
        : Diagnostic.warning(
            definition.body().span(),
            "no case of `" + definition.name() + "` was found that obeys the core rules",
            "a definition without parameters is a core rule, which every case must obey");
  }

  private static Optional<Diagnostic> constant(List<Survey> some, List<Survey> all, String what) {
    return some.stream()
        .findFirst()
        .map(
            survey ->
                Diagnostic.warning(
                    survey.rule().definition().body().span(),
                    (some.size() < all.size() ? survey.rule().restriction() + " " : "")
                        + "`"
                        + survey.rule().definition().name()
                        + "` "
                        + what,
                    "it had one verdict in " + survey.extent()));
  }
}
