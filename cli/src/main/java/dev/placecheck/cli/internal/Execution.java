package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.campaign.internal.nightly.Baseline;
import dev.placecheck.campaign.internal.nightly.Corpus;
import dev.placecheck.campaign.internal.nightly.Replay;
import dev.placecheck.campaign.internal.replay.Conclusion;
import dev.placecheck.campaign.internal.run.Run;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.BadInputException;
import dev.placecheck.report.internal.PlainText;
import dev.placecheck.report.internal.SummaryText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One job on the command line, from its saved cases to its printed results. */
final class Execution {
  private final Examiner examiner;
  private final Job job;
  private final Run run;
  private final @Nullable Baseline baseline;
  private volatile boolean interrupted;

  /** Prepares it, or throws a {@link BadInputException}; nothing is written yet. */
  Execution(Examiner examiner, Job job, @Nullable RunResult earlier, @Nullable Baseline baseline) {
    this.examiner = examiner;
    this.job = job;
    this.baseline = baseline;
    run = new Run(examiner, job, earlier);
  }

  Conclusion run(
      BaseCommand command, RunFolder folder, int threads, OutputOptions output, boolean record) {
    command.note(
        "testing "
            + SummaryText.subject(job, examiner.scheduler().facts())
            + "; results go to "
            + folder.path());
    Shutdown.calls(this::interrupt);
    Corpus corpus = baseline == null ? null : baseline.replay(examiner, job);
    if (corpus != null && !corpus.replays().all().isEmpty()) {
      List<Replay> replays = corpus.replays().all();
      command.note(
          "replayed "
              + PlainText.count(replays.size(), "saved case")
              + "; "
              + replays.stream().filter(replay -> replay.result() == Replay.Result.PASSES).count()
              + " passed");
    }
    RunResult result;
    try (Progress progress = new Progress(run.testsToCome())) {
      result = run.heardBy(folder).heardBy(progress).execute(threads);
    }
    return corpus == null
        ? output.finish(folder, result, command.out())
        : output.finish(folder, corpus.compare(result, folder), record, command.out());
  }

  private void interrupt() {
    interrupted = true;
    run.interrupt();
  }

  boolean wasInterrupted() {
    return interrupted;
  }
}
