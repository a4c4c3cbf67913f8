package dev.placecheck.campaign.internal.nightly;

import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.KeyGroup;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.campaign.internal.label.Outcome;
import dev.placecheck.campaign.internal.nightly.Replay.Result;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Label;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The saved cases that concern a run, replayed before it starts. */
public final class Corpus {
  private final Baseline baseline;
  private final Examiner examiner;
  private final Replays replays;

  /** By campaign: the defects that saved cases show, whether or not the run meets them too. */
  private final Map<String, List<KeyGroup>> failing = new HashMap<>();

  Corpus(Baseline baseline, Examiner examiner, Job job) {
    this.baseline = baseline;
    this.examiner = examiner;
    Instant started = Replays.now();
    List<String> campaigns =
        job.sources(examiner.space()).stream().map(source -> source.subject().name()).toList();
    List<Replay> all = new ArrayList<>();
    for (SavedFinding saved : baseline.findings().values()) {
      campaignOf(saved, campaigns, job.settings().restriction())
          .ifPresent(campaign -> all.add(replay(saved, campaign)));
    }
    replays = new Replays(baseline.name(), started, List.copyOf(all));
  }

  /** Returns the campaign of this run that a saved finding belongs to, if any. */
  static Optional<String> campaignOf(
      SavedFinding saved, List<String> campaigns, @Nullable Restriction only) {
    return campaigns.stream()
        .filter(
            campaign ->
                saved.campaigns().contains(campaign)
                    && (only == null || only == saved.restriction()))
        .findFirst();
  }

  private Replay replay(SavedFinding saved, String campaign) {
    StoredCase stored = baseline.caseOf(saved);
    String digest = Replay.digestOf(stored.value());
    Trial trial;
    try {
      trial = examiner.oracle().bind(stored.value(), stored.origin());
    } catch (BadInputException specChanged) {
      return new Replay(
          saved.id(),
          digest,
          Result.UNANSWERED,
          String.valueOf(specChanged.getMessage()).lines().findFirst().orElse(""));
    }
    Outcome outcome = examiner.blame(List.of(examiner.examine(examiner.judge(trial)))).get(0);
    if (outcome.label() == Label.SUCCESS) {
      return new Replay(saved.id(), digest, Result.PASSES, "");
    }
    if (!outcome.label().isDefect()) {
      return new Replay(
          saved.id(),
          digest,
          Result.UNANSWERED,
          outcome.answer() instanceof Answer.Unsupported refusal
              ? "unsupported: " + refusal.reason()
              : "it timed out");
    }
    // Shrinking it again could slide to another defect, which would then pass for this one.
    Diagnoser diagnoser = new Diagnoser(examiner);
    Diagnosis asSaved = diagnoser.diagnose(outcome, smaller -> false, true);
    boolean same = isSame(saved, asSaved);
    Diagnosis shown = same ? asSaved : diagnoser.diagnose(outcome, smaller -> true, false);
    failing
        .computeIfAbsent(campaign, unused -> new ArrayList<>())
        .add(new KeyGroup("saved|" + saved.id(), 0, 0, shown));
    return new Replay(saved.id(), digest, same ? Result.FAILS : Result.FAILS_OTHERWISE, shown.id());
  }

  /**
   * Another version of placecheck may give a defect another id. Only the id tells two crashes
   * apart, though.
   */
  private static boolean isSame(SavedFinding saved, Diagnosis now) {
    return now.id().equals(saved.id())
        || (now.label() == saved.label()
            && now.label() != Label.CRASH
            && now.cause() == saved.cause()
            && !saved.flaky()
            && now.standing() != Diagnosis.Standing.FLAKY);
  }

  public Replays replays() {
    return replays;
  }

  /** Compares the run's result, with the saved cases that still fail, to the baseline. */
  public Comparison compare(RunResult result) {
    return baseline.compare(withSavedCases(result), replays);
  }

  /** Like {@link #compare(RunResult)}, and keeps the replays in the run's folder. */
  public Comparison compare(RunResult result, RunFolder folder) {
    Replays kept =
        new Replays(
            replays.name(), Replays.in(folder.path()).orElse(replays).started(), replays.all());
    RunResult whole = withSavedCases(result);
    folder.save(whole);
    kept.saveIn(folder.path());
    return baseline.compare(whole, kept);
  }

  private RunResult withSavedCases(RunResult result) {
    return new RunResult(
        result.job(),
        result.facts(),
        result.specDigest(),
        result.seconds(),
        result.campaigns().stream()
            .map(campaign -> campaign.with(failing.getOrDefault(campaign.constraint(), List.of())))
            .toList());
  }
}
