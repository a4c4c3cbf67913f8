package dev.placecheck.cli.internal;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The tree of commands. */
final class Commands {
  private static final List<String> TOP =
      List.of(
          "fuzz",
          "generate",
          "check",
          "replay",
          "shrink",
          "export",
          "interrupt",
          "nightly",
          "accept",
          "merge",
          "diff",
          "describe",
          "compat",
          "spec",
          "fetch",
          "conform",
          "lsp",
          "completion");

  private Commands() {}

  /**
   * Returns a parser that knows the command that the arguments name, or all: reading every one's
   * flags takes longer than a small check.
   */
  static CommandLine parserFor(String... args) {
    CommandLine root = new CommandLine(new Root());
    for (String name : args.length > 0 && TOP.contains(args[0]) ? List.of(args[0]) : TOP) {
      root.addSubcommand(name, command(name));
    }
    return root;
  }

  private static Object command(String name) {
    return switch (name) {
      case "fuzz" -> new FuzzCommand();
      case "generate" -> new GenerateCommand();
      case "check" -> new CheckCommand();
      case "replay" -> new ReplayCommand();
      case "shrink" -> new ShrinkCommand();
      case "export" -> new ExportCommand();
      case "interrupt" -> new InterruptCommand();
      case "nightly" -> new NightlyCommand();
      case "accept" -> new AcceptCommand();
      case "merge" -> new MergeCommand();
      case "diff" -> new DiffCommand();
      case "describe" -> new DescribeCommand();
      case "compat" -> new CompatCommand();
      case "spec" ->
          new CommandLine(new SpecGroup())
              .addSubcommand("list", new SpecListCommand())
              .addSubcommand("check", new SpecCheckCommand())
              .addSubcommand("examples", new SpecExamplesCommand())
              .addSubcommand("compare", new SpecCompareCommand())
              .addSubcommand("fit", new SpecFitCommand())
              .addSubcommand("doc", new SpecDocCommand());
      case "fetch" -> new FetchCommand();
      case "conform" -> new ConformCommand();
      case "lsp" -> new LspCommand();
      case "completion" -> new CompletionCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }

  private abstract static class Group extends BaseCommand {
    @Override
    public Integer call() {
      commandLine().usage(err());
      return ExitCode.BAD_INPUT;
    }
  }

  @Command(
      name = "placecheck",
      description = "Finds reasoning bugs in VM placement schedulers.",
      versionProvider = Version.class,
      exitCodeListHeading = "%nExit codes:%n",
      exitCodeList = {
        "0:nothing found, or nothing new against a baseline",
        "1:findings",
        "2:bad usage or input",
        "3:inconclusive, or the run could not finish"
      })
  static final class Root extends Group {
    @Option(
        names = {"-V", "--version"},
        versionHelp = true,
        description = "Prints the version.")
    boolean version;
  }

  @Command(description = "Helps to write specs.")
  private static final class SpecGroup extends Group {}

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"placecheck " + Version.class.getPackage().getImplementationVersion()};
    }
  }
}
