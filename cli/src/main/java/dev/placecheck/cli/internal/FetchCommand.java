package dev.placecheck.cli.internal;

import dev.placecheck.scheduler.internal.CacheFolder;
import dev.placecheck.scheduler.internal.Fetcher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Downloads a scheduler into the cache folder, without changing the system.")
final class FetchCommand extends BaseCommand {
  @Parameters(paramLabel = "NAME[@VERSION]", description = "nova, kubernetes, pacemaker or ganeti.")
  String scheduler = "";

  @Override
  public Integer call() {
    int status = Fetcher.fetch(scheduler, CacheFolder.of(System.getenv()), out());
    if (status == ExitCode.NOTHING_FOUND || status == ExitCode.BAD_INPUT) {
      return status;
    }
    note("could not fetch " + scheduler + "\nSee the messages above. It is safe to try again.");
    return ExitCode.INCONCLUSIVE;
  }
}
