package dev.placecheck.fuzzer.internal.fit;

import dev.placecheck.fuzzer.internal.edit.ValueTrees;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The words that an edit of one rule may bring in.
 *
 * @param functions attributes count among them
 * @param strings those that each attribute or field is declared with, quoted, by its name
 */
record Lexicon(List<FunctionSignature> functions, Map<String, List<String>> strings) {
  static Lexicon of(Oracle oracle, Rule rule) {
    Map<String, List<String>> strings = new TreeMap<>();
    rule.attributes().forEach(attribute -> note(attribute.name(), attribute.domain(), strings));
    Stream.concat(
            rule.attributes().stream().map(Attribute::domain),
            rule.parameters().stream().flatMap(parameter -> Stream.ofNullable(parameter.domain())))
        .flatMap(Domain::all)
        .forEach(
            domain -> {
              if (domain instanceof Domain.Fields record) {
                record.fields().forEach((name, field) -> note(name, field, strings));
              }
            });
    return new Lexicon(
        Stream.concat(
                oracle.specs().functions().stream().filter(function -> !function.yields()),
                rule.attributes().stream()
                    .map(
                        each ->
                            new FunctionSignature(
                                each.name(), each.owner().parameters(), each.domain().type())))
            .toList(),
        strings);
  }

  private static void note(String name, Domain declared, Map<String, List<String>> strings) {
    if (ValueTrees.present(declared) instanceof Domain.Strings domain) {
      strings.put(name, domain.choices().stream().map(choice -> '"' + choice + '"').toList());
    }
  }

  /** Returns the strings that a call such as {@code effect(t)} may give. */
  List<String> stringsOf(Term term) {
    return strings.getOrDefault(term.text().split("\\(", 2)[0], List.of());
  }

  /** Returns the strings that are declared together with a quoted one. */
  Stream<String> stringsBeside(String quoted) {
    return strings.values().stream()
        .filter(choices -> choices.contains(quoted))
        .flatMap(List::stream)
        .distinct();
  }
}
