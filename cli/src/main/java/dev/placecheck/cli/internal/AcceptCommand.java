package dev.placecheck.cli.internal;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import dev.placecheck.campaign.internal.nightly.Baseline;
import dev.placecheck.campaign.internal.nightly.Comparison;
import dev.placecheck.campaign.internal.nightly.Replays;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.NightFolder;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.Spelling;
import dev.placecheck.report.internal.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Makes the findings of a run known to a baseline.")
final class AcceptCommand extends BaseCommand {
  @Parameters(paramLabel = "RESULTS", description = "The --out folder of fuzz, nightly or merge.")
  Path results = Path.of("");

  @Option(
      names = "--baseline",
      required = true,
      paramLabel = "DIR",
      description = "Made if it does not exist.")
  Path baseline = Path.of("");

  @Option(
      names = "--as",
      paramLabel = "NAME",
      description = "The scheduler's name in the baseline; by default, as in the run.")
  @Nullable String name;

  @Option(
      names = "--only",
      paramLabel = "ID",
      description = "One finding; by default, all that are new or back again.")
  List<String> only = new ArrayList<>();

  @Option(names = "--reason", paramLabel = "TEXT", description = "Why they are accepted.")
  @Nullable String reason;

  @Option(names = "--link", paramLabel = "URL", description = "Where they are tracked.")
  @Nullable String link;

  @Override
  public Integer call() {
    List<Path> folders = NightFolder.runsIn(results).stream().map(results::resolve).toList();
    if (name != null && folders.size() > 1) {
      throw new BadInputException(
          results
              + " holds several campaigns, and --as names one scheduler\nName one campaign's folder in it.");
    }
    List<Comparison> runs = folders.stream().map(this::compare).toList();
    List<String> all =
        runs.stream()
            .flatMap(run -> run.findings().stream())
            .map(each -> each.finding().diagnosis().id())
            .toList();
    for (String id : only) {
      if (!all.contains(id)) {
        throw new BadInputException(
            results + " has no finding " + Spelling.quote(id) + "\nCopy its id from the report.");
      }
    }
    for (Comparison run : runs) {
      Set<String> ids =
          run.findings().stream()
              .filter(
                  each ->
                      only.isEmpty()
                          ? each.status().isAlarming()
                          : only.contains(each.finding().diagnosis().id()))
              .map(each -> each.finding().diagnosis().id())
              .collect(toCollection(TreeSet::new));
      run.baseline().accept(run, ids, reason, link);
      ids.forEach(id -> out().println("accepted  " + id));
      run.fixed().forEach(entry -> out().println("fixed     " + entry.id()));
      out()
          .println(
              PlainText.line(
                  run.baseline().folder()
                      + ": "
                      + ids.size()
                      + " accepted, "
                      + run.fixed().size()
                      + " fixed."));
    }
    return ExitCode.NOTHING_FOUND;
  }

  private Comparison compare(Path run) {
    RunResult result = RunFolder.read(run);
    Replays replays = Replays.of(run, result.job().setup());
    return Baseline.of(baseline, result.job().setup(), requireNonNullElse(name, replays.name()))
        .compare(result, replays);
  }
}
