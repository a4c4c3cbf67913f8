package dev.placecheck.cli.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.fuzzer.internal.study.Lints;
import dev.placecheck.lang.internal.Diagnostic;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.report.internal.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Checks specs for errors, and searches small cases for likely mistakes.")
final class SpecCheckCommand extends BaseCommand {
  @Parameters(
      paramLabel = "FILE",
      description = "Spec files or folders; by default, all known specs.")
  List<Path> files = new ArrayList<>();

  @Mixin SpecOptions specs = new SpecOptions();

  @Option(names = "--strict", description = "Exits with 1 if there is a warning.")
  boolean strict;

  @Override
  public Integer call() {
    List<Source> sources = SpecLookup.read(files);
    Oracle oracle = new SpecLookup(specs.choice()).oracleWith(sources);
    oracle.specs().notices().forEach(this::print);
    Map<Definition, List<Rule>> definitions = Lints.definitions(oracle);
    definitions
        .keySet()
        .removeIf(definition -> !files.isEmpty() && !sources.contains(definition.span().source()));
    if (definitions.isEmpty()) {
      throw new BadInputException(
          "there is no definition in "
              + files.get(0)
              + "\nWrite one, as in: alone(v : vms) ::= colocated(v) <: {v}");
    }
    long warnings =
        oracle.specs().notices().stream()
            .filter(notice -> notice.severity() == Diagnostic.Severity.WARNING)
            .count();
    Comparator<Span> inReadingOrder =
        Comparator.<Span>comparingInt(span -> sources.indexOf(span.source()))
            .thenComparing(span -> span.source().name())
            .thenComparingInt(Span::start);
    for (Definition definition :
        definitions.keySet().stream()
            .sorted(Comparator.comparing(Definition::span, inReadingOrder))
            .toList()) {
      List<Diagnostic> found = Lints.of(oracle, requireNonNull(definitions.get(definition)));
      found.forEach(this::print);
      warnings += found.size();
    }
    out()
        .println(
            PlainText.count(definitions.size(), "definition")
                + " read, "
                + PlainText.count(warnings, "warning"));
    return strict && warnings > 0 ? ExitCode.FINDINGS : ExitCode.NOTHING_FOUND;
  }

  private void print(Diagnostic diagnostic) {
    out().println(PlainText.lines(diagnostic.render()) + "\n");
    out().flush();
  }
}
