package dev.placecheck.service.internal;

import static java.util.stream.Collectors.toSet;

import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.campaign.internal.diff.OpenSides;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.nightly.Baseline;
import dev.placecheck.campaign.internal.nightly.Comparison;
import dev.placecheck.campaign.internal.nightly.Corpus;
import dev.placecheck.campaign.internal.nightly.Replay;
import dev.placecheck.campaign.internal.run.Run;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.BadInputException;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.Caveats;
import dev.placecheck.report.internal.Explanations;
import dev.placecheck.report.internal.Reports;
import dev.placecheck.report.internal.Results;
import dev.placecheck.scheduler.Scheduler;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One job, from its saved cases to its reports. The command line and TestNG start every run here.
 */
public final class RunService {
  /** What a run writes to its baseline. */
  public enum Settlement {
    NOTHING,
    RECORD,
    ACCEPT
  }

  private final Job job;
  private final Run run;
  private final @Nullable Baseline baseline;
  private @Nullable Corpus corpus;

  /**
   * Prepares it, or throws a {@link BadInputException}. Its clock starts, but nothing is written
   * yet.
   *
   * @param opened by the job's setup
   * @param earlier the run to go on from, or null
   * @param atMost the time that it may have if that is less than its own limit leaves, or null
   */
  public RunService(
      Oracle oracle,
      Scheduler opened,
      Job job,
      @Nullable RunResult earlier,
      @Nullable Baseline baseline,
      @Nullable Duration atMost) {
    this.job = job;
    this.baseline = baseline;
    for (Omission omission :
        opened instanceof OpenSides sides ? sides.leftOut() : List.<Omission>of()) {
      if (job.constraints().stream().anyMatch(omission.what()::equalsIgnoreCase)) {
        throw new BadInputException(
            omission.what()
                + " cannot be compared: "
                + Caveats.why(omission)
                + "\nLeave it out, or compare other schedulers.");
      }
    }
    run =
        new Run(
            new Diagnoser(job.setup().examiner(oracle, opened), Explanations.NARRATOR),
            job,
            earlier,
            atMost);
    if (baseline != null) {
      Baseline.requireUnfitted(run.soFar());
    }
  }

  /** Returns the run underneath, to follow its progress or to interrupt it. */
  public Run run() {
    return run;
  }

  /**
   * Puts the baseline's cases to the scheduler, the first time, and returns what became of them.
   */
  public List<Replay> replaySavedCases() {
    if (corpus == null && baseline != null) {
      corpus = baseline.replay(run.diagnoser(), job);
    }
    return corpus == null ? List.of() : corpus.replays().all();
  }

  /**
   * Runs to the end, and writes all the results; a failed write throws an {@link
   * UncheckedIOException}.
   */
  public Results execute(RunFolder folder, int threads, Settlement settlement) {
    replaySavedCases();
    RunResult result =
        run.heardBy(folder).heardBy(Reports.asItGoes(folder.path())).execute(threads);
    return finish(
        folder, result, corpus == null ? null : corpus.compare(result, folder), settlement);
  }

  /** Returns what it has found, for when that cannot be written. */
  public List<Finding> alarmingSoFar() {
    return corpus == null ? run.soFar().findings() : corpus.compare(run.soFar()).alarming();
  }

  /**
   * Saves results, such as merged ones, writes their reports, and settles them with the baseline.
   */
  public static Results finish(
      RunFolder folder, RunResult result, @Nullable Comparison comparison, Settlement settlement) {
    if (comparison != null && settlement == Settlement.ACCEPT) {
      Baseline known = comparison.baseline();
      known.accept(
          comparison,
          comparison.alarming().stream().map(finding -> finding.diagnosis().id()).collect(toSet()),
          null,
          null);
      return finish(
          folder,
          result,
          known.compare(comparison.result(), comparison.replays()),
          Settlement.NOTHING);
    }
    Results results =
        new Results(comparison == null ? result : comparison.result(), comparison, folder.path());
    folder.save(results.run());
    Reports.write(results);
    if (comparison != null && settlement == Settlement.RECORD) {
      comparison.baseline().record(comparison);
    }
    return results;
  }
}
