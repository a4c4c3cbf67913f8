package dev.placecheck.report.internal.spec;

import static java.util.stream.Collectors.joining;

import dev.placecheck.fuzzer.internal.study.Examples;
import dev.placecheck.fuzzer.internal.study.Lints;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.report.internal.PlainText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes the reference page of some specs in Markdown. The same specs give the same text. */
public final class ReferencePage {
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]<>|#&~]|^[-+=]|(?<=^\\d{1,9})[.)]");

  private final Oracle oracle;
  private final Map<Definition, List<Rule>> definitions;

  private ReferencePage(Oracle oracle, List<Spec> specs) {
    this.oracle = oracle;
    definitions = Lints.definitions(oracle);
    definitions.values().removeIf(rules -> !specs.contains(oracle.spec(rules.get(0).name())));
  }

  public static String of(Oracle oracle, List<Spec> specs) {
    ReferencePage page = new ReferencePage(oracle, specs);
    return "# The catalogue\n\n`placecheck spec doc` writes this page from the specs.\n\n"
        + page.lengths()
        + "\n"
        + page.index()
        + specs.stream().map(page::section).collect(joining());
  }

  /** Counts the characters of the formula, with each run of white space as one. */
  private static int length(Definition definition) {
    String text = definition.body().span().text();
    return text.codePointCount(0, text.length());
  }

  private String lengths() {
    int[] lengths =
        definitions.keySet().stream().mapToInt(ReferencePage::length).sorted().toArray();
    return "It has "
        + PlainText.count(lengths.length, "definition")
        + ". Half of the formulas are within "
        + percentile(lengths, 50)
        + " characters, 95% within "
        + percentile(lengths, 95)
        + ", and the longest has "
        + percentile(lengths, 100)
        + ".\nA length counts what follows `::=`, with each run of white space as one character.\n";
  }

  private static int percentile(int[] sorted, int percent) {
    return sorted[(sorted.length * percent + 99) / 100 - 1];
  }

  private String index() {
    StringBuilder table =
        new StringBuilder("| spec | restrictions | length | meaning |\n|---|---|--:|---|\n");
    definitions.forEach(
        (definition, rules) -> {
          String name = rules.get(0).name();
          table.append(
              "| ["
                  + escaped(name)
                  + "](#"
                  + name.toLowerCase(Locale.ROOT)
                  + ") | "
                  + restrictions(rules)
                  + " | "
                  + length(definition)
                  + " | "
                  + escaped(definition.doc())
                  + " |\n");
        });
    return table.toString();
  }

  private String restrictions(List<Rule> rules) {
    return SpecText.restrictions(
        oracle.spec(rules.get(0).name()), rules.stream().map(Rule::restriction).toList());
  }

  private String section(Spec spec) {
    StringBuilder text = new StringBuilder("\n## " + escaped(spec.name()) + "\n");
    definitions.forEach(
        (definition, rules) -> {
          if (rules.get(0).name().equals(spec.name())) {
            Span span = definition.span();
            text.append(
                    "\n"
                        + (escaped(definition.doc())
                                + " ("
                                + restrictions(rules)
                                + "; version "
                                + definition.version()
                                + ")")
                            .strip()
                        + "\n\n")
                .append(code(span.source().text().substring(span.start(), span.end())));
            Rule rule = rules.get(rules.size() - 1);
            new Examples(oracle, rule)
                .best()
                .ifPresent(
                    pair ->
                        text.append(
                            "\nTwo cases that differ by "
                                + pair.change()
                                + ":\n\n"
                                + code(SpecText.pair(oracle, pair))));
          }
        });
    return text.toString();
  }

  /** Indented code has no fence that its text could close. */
  private static String code(String text) {
    return PlainText.lines(text)
        .lines()
        .map(line -> ("    " + line).stripTrailing() + "\n")
        .collect(joining());
  }

  private static String escaped(String text) {
    return MARKUP.matcher(PlainText.line(text.replaceAll("\\s+", " "))).replaceAll("\\\\$0");
  }
}
