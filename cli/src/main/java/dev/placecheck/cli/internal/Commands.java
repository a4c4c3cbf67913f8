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
          "completion");
  private static final List<String> SPEC = List.of("list", "check", "examples", "compare", "doc");

  private Commands() {}

  /**
   * Returns a parser that knows the command that the arguments name, or all: reading every one's
   * flags takes longer than a small check.
   */
  static CommandLine parserFor(String... args) {
    CommandLine root = new CommandLine(new Root());
    for (String name : args.length > 0 && TOP.contains(args[0]) ? List.of(args[0]) : TOP) {
      if (name.equals("spec")) {
        CommandLine spec = new CommandLine(new SpecGroup());
        SPEC.forEach(sub -> add(spec, "Spec", sub));
        root.addSubcommand(name, spec);
      } else {
        add(root, "", name);
      }
    }
    return root;
  }

  private static void add(CommandLine parent, String prefix, String name) {
    try {
      parent.addSubcommand(
          name,
          Class.forName(
              Commands.class.getPackageName()
                  + "."
                  + prefix
                  + Character.toUpperCase(name.charAt(0))
                  + name.substring(1)
                  + "Command"));
    } catch (ClassNotFoundException e) {
      return;
    }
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
  private static final class Root extends Group {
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
