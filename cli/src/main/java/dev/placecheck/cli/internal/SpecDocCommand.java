package dev.placecheck.cli.internal;

import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.spec.ReferencePage;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Prints the specs' reference page in Markdown, with formulas, examples and lengths.")
final class SpecDocCommand extends BaseCommand {
  @Parameters(paramLabel = "NAME", description = "The specs to describe; by default, all.")
  List<String> names = new ArrayList<>();

  @Mixin SpecOptions specs = new SpecOptions();

  @Override
  public Integer call() {
    Oracle oracle = specs.oracle(err());
    out()
        .print(
            ReferencePage.of(
                oracle,
                names.isEmpty()
                    ? oracle.specs().all()
                    : names.stream().map(oracle::spec).distinct().toList()));
    return ExitCode.NOTHING_FOUND;
  }
}
