package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.job.SpecChoice;
import dev.placecheck.lang.internal.SpecFiles;
import dev.placecheck.lsp.internal.SpecServer;
import dev.placecheck.scheduler.internal.CacheFolder;
import dev.placecheck.specs.internal.Catalogue;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Serves an editor with help on specs, on standard input and output.")
final class LspCommand extends BaseCommand {
  @Mixin SpecOptions specs = new SpecOptions();

  /** Some editors add it unasked. */
  @Option(names = "--stdio", hidden = true)
  boolean stdio;

  @Override
  public Integer call() throws InterruptedException {
    SpecChoice choice = specs.choice();
    List<Path> libraries = choice.paths().stream().map(Path::of).toList();
    // A path that names nothing is bad input; a mistake in a file is the editor's business.
    libraries.forEach(SpecFiles::read);
    boolean orderly =
        SpecServer.serve(
            Catalogue.oracle(choice.loadFunctions(), List.of()).specs(),
            libraries,
            CacheFolder.of(System.getenv()).resolve("specs"),
            System.in,
            System.out);
    return orderly ? 0 : 1;
  }
}
