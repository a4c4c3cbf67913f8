package dev.placecheck.cli.internal;

import dev.placecheck.report.internal.spec.SpecText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Lists the specs, with their parameters and restrictions.")
final class SpecListCommand extends BaseCommand {
  @Mixin SpecOptions specs = new SpecOptions();

  @Override
  public Integer call() {
    out().print(SpecText.list(specs.oracle(err())));
    return ExitCode.NOTHING_FOUND;
  }
}
