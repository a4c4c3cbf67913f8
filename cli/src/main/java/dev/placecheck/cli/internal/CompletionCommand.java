package dev.placecheck.cli.internal;

import picocli.CommandLine.Command;

@Command(
    description = "Prints a completion script for bash and zsh: source <(placecheck completion)")
final class CompletionCommand extends BaseCommand {
  @Override
  public Integer call() {
    out().print(picocli.AutoComplete.bash("placecheck", Commands.parserFor()));
    return ExitCode.NOTHING_FOUND;
  }
}
