package dev.placecheck.conform.internal;

import dev.placecheck.campaign.internal.check.Reach;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.internal.Dialects;
import dev.placecheck.model.internal.spelling.Spelling;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a dialect against the specs. A campaign would silently skip most of these mistakes. */
final class DialectCheck {
  private static final String CLAIM = "the dialect fits the specs";

  private DialectCheck() {}

  static Requirement of(Oracle oracle, Dialect dialect) {
    List<String> problems = new ArrayList<>();
    if (dialect.constraints().isEmpty() && dialect.scenarios().isEmpty()) {
      problems.add("it declares no constraint\nDeclare those that the scheduler enforces.");
    }
    dialect
        .constraints()
        .forEach(
            (name, support) -> {
              try {
                compile(oracle, name, support);
              } catch (BadInputException | SpecException e) {
                problems.add(String.valueOf(e.getMessage()));
              }
            });
    dialect.claims().bestEffort().stream()
        .sorted()
        .filter(name -> !dialect.constraints().containsKey(name))
        .forEach(
            name ->
                problems.add(
                    Spelling.quote(name)
                        + " is best effort, but not among its constraints\n"
                        + Spelling.advice(name, dialect.constraints().keySet())));
    addAttributeProblems(oracle, dialect, problems);
    return problems.isEmpty()
        ? Requirement.passed(CLAIM)
        : Requirement.failed(CLAIM, String.join("\n", problems), null);
  }

  static Requirement ofScenarios(Oracle oracle, Dialect whole) {
    try {
      Dialect dialect = Dialects.inScenarios(whole);
      Space.ofScenarios(oracle, dialect);
      return dialect.scenarios().orElseThrow().events().contains(EventKind.SUBMIT)
          ? of(oracle, dialect)
          : Requirement.failed(
              CLAIM, "its scenarios have no submit event\nNo VM could ever wait: add it.", null);
    } catch (BadInputException e) {
      return Requirement.failed(CLAIM, String.valueOf(e.getMessage()), null);
    }
  }

  private static void addAttributeProblems(Oracle oracle, Dialect dialect, List<String> problems) {
    Reach reach = new Reach(oracle, dialect);
    for (Rule rule : reach.rules()) {
      reach
          .missedBy(rule)
          .ifPresent(
              missed ->
                  problems.add(
                      rule.name()
                          + " reads "
                          + missed.path()
                          + ", which is not among its attributes\nPass it on, and declare it."));
    }
    List<String> optional = new ArrayList<>();
    oracle.specs().attributes().forEach(each -> addOptional(each.path(), each.domain(), optional));
    oracle
        .attributes()
        .readBy(reach.rules())
        .forEach(each -> addOptional(each.path(), each.domain(), optional));
    for (String path : dialect.lacking().keySet()) {
      if (!optional.contains(path)) {
        problems.add(
            "it lacks "
                + Spelling.quote(path)
                + ", which is no attribute or field that a case may leave out\n"
                + Spelling.advice(path, optional.stream().distinct().toList()));
      }
    }
  }

  private static void addOptional(String path, Domain domain, List<String> paths) {
    if (domain.mayBeLeftOut()) {
      paths.add(path);
    }
    if (domain instanceof Domain.Fields record) {
      record.fields().forEach((field, inner) -> addOptional(path + "." + field, inner, paths));
    } else if (domain instanceof Domain.Entries map) {
      map.key().choices().forEach(key -> paths.add(path + "." + key));
    } else {
      domain.parts().forEach(inner -> addOptional(path, inner, paths));
    }
  }

  private static void compile(Oracle oracle, String name, Support support) {
    for (Restriction restriction : support.restrictions()) {
      Rule rule = oracle.rule(name, restriction);
      Optional<String> limit = support.limit();
      if (limit.isPresent()) {
        oracle.formulaOver(rule, new Source("the limit on " + name, limit.get()));
      }
    }
  }
}
