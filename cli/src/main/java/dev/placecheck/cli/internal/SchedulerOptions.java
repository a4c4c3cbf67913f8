package dev.placecheck.cli.internal;

import static java.util.Objects.requireNonNullElse;

import dev.placecheck.campaign.internal.job.Provenance;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.job.SpecChoice;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.report.internal.PlainText;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say who is asked, and how. */
final class SchedulerOptions extends QuestionOptions {
  @Option(
      names = "--scheduler",
      paramLabel = "NAME[@VERSION]",
      description =
          "btrplace (the default), reference, nova, kubernetes, pacemaker, ganeti, process, or your own.")
  @Nullable String scheduler;

  @Option(
      names = "--interrupt",
      description =
          "In free mode, also checks late and stopped executions of each plan that comes back.")
  boolean interrupt;

  Setup setup(SpecChoice specs) {
    return setup(specs, new Provenance(Map.of()));
  }

  /**
   * Returns the setup for a stored case: the flags, and where there are none, what its file says.
   */
  Setup setup(SpecChoice specs, StoredCase stored) {
    Provenance saved = Provenance.of(stored);
    Setup setup = setup(specs, saved);
    saved
        .withheld()
        .forEach(
            (name, value) -> {
              if (scheduler == null && !options.containsKey(name)) {
                throw new BadInputException(
                    stored.origin()
                        + " was saved with "
                        + PlainText.command(List.of("--option", name + "=" + value))
                        + "\nAn option can name a program, so none is taken from a file. Give it on the command line, or name a --scheduler.");
              }
            });
    return setup;
  }

  private Setup setup(SpecChoice specs, Provenance saved) {
    Map<String, String> all = new TreeMap<>(scheduler == null ? saved.switches() : Map.of());
    all.putAll(options);
    return new Setup(
        requireNonNullElse(scheduler, saved.scheduler()),
        all,
        mode != null ? mode : saved.mode(),
        interrupt || (mode == null && saved.interrupt()),
        timeLimit(),
        specs);
  }
}
