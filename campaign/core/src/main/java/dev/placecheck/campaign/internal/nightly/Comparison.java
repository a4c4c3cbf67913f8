package dev.placecheck.campaign.internal.nightly;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.finding.KeyGroup;
import dev.placecheck.campaign.internal.finding.Remedy;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.nightly.Replay.Result;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run's findings against a baseline. */
public final class Comparison {
  /**
   * One finding of the run.
   *
   * @param saved the baseline's entry for the same defect, or null
   */
  public record Rated(Finding finding, Status status, @Nullable SavedFinding saved, Share share) {
    /** Returns the id under which the baseline has it, or would. */
    String savedId() {
      return saved == null ? finding.diagnosis().id() : saved.id();
    }

    /** Returns the share that it was accepted with, under this run's settings. */
    public Optional<Share> accepted() {
      return saved == null ? Optional.empty() : saved.shareLike(share);
    }

    public String reason() {
      return saved == null ? "" : saved.reason();
    }

    public String link() {
      return saved == null ? "" : saved.link();
    }
  }

  private final Baseline baseline;
  private final RunResult result;
  private final Replays replays;
  private final Map<String, SavedFinding> saved;
  private final List<Night> earlierNights;
  private final Map<String, Replay> replayed = new TreeMap<>();
  private final List<Rated> rated;

  Comparison(Baseline baseline, RunResult result, Replays replays) {
    this.baseline = baseline;
    this.result = result;
    this.replays = replays;
    saved = baseline.findings();
    earlierNights = baseline.nights();
    for (Replay replay : replays.all()) {
      SavedFinding entry = saved.get(replay.id());
      if (entry != null
          && Replay.digestOf(baseline.caseOf(entry).value()).equals(replay.caseDigest())) {
        replayed.put(replay.id(), replay);
      }
    }
    rated = result.findings().stream().filter(this::canBeRated).map(this::rate).toList();
  }

  /** A failure gets its id when it is shrunk. Until then, it may be any known one of its label. */
  private boolean canBeRated(Finding finding) {
    return finding.diagnosis().standing() != Diagnosis.Standing.UNSHRUNK
        || saved.values().stream().noneMatch(entry -> entry.label() == finding.diagnosis().label());
  }

  private Rated rate(Finding finding) {
    SavedFinding entry = entryOf(finding.diagnosis().id());
    Share share =
        Share.of(
            finding.diagnosis(),
            entry == null ? result.campaignsOf(finding.diagnosis()) : entry.campaigns(),
            result);
    return new Rated(finding, entry == null ? Status.NEW : statusOf(entry, share), entry, share);
  }

  /** Returns the entry whose case fails as that finding, or else the entry of that id. */
  private @Nullable SavedFinding entryOf(String id) {
    List<KeyGroup> keys =
        result.campaigns().stream()
            .flatMap(campaign -> campaign.keys().stream())
            .filter(key -> key.diagnosis().id().equals(id))
            .toList();
    return replayed.values().stream()
        .filter(
            replay ->
                replay.result() == Result.FAILS
                    && keys.stream().anyMatch(key -> key.isSavedAs(replay.id())))
        .map(Replay::id)
        .min(Comparator.comparing(other -> !other.equals(id)))
        .map(saved::get)
        .orElse(saved.get(id));
  }

  private Status statusOf(SavedFinding entry, Share share) {
    if (entry.status() == Status.FIXED || entry.status() == Status.DROPPED) {
      return Status.BACK;
    }
    if (entry.status() != Status.KNOWN) {
      return entry.status();
    }
    // The accepted case passes and this one fails: whatever their ids, they are not one defect.
    if (passes(entry)) {
      return Status.NEW;
    }
    boolean whole = result.job().shard().count() == 1;
    return entry
            .shareLike(share)
            .filter(then -> share.exceeds(then, whole && !entry.flaky()))
            .isPresent()
        ? Status.GROWN
        : Status.KNOWN;
  }

  /** Returns the failures that the run had no time to shrink, and that may be known ones. */
  public List<Finding> uncompared() {
    return result.findings().stream().filter(finding -> !canBeRated(finding)).toList();
  }

  /** Counts the known findings that have no share on record for this run's settings. */
  public long withoutShare() {
    return rated.stream()
        .filter(
            each ->
                each.status() == Status.KNOWN
                    && each.share().tests() > 0
                    && each.accepted().isEmpty())
        .count();
  }

  /** Returns the saved cases that the scheduler no longer supports. */
  public List<Replay> dropped() {
    return replayed.values().stream()
        .filter(replay -> EnumSet.of(Result.WITHDRAWN, Result.DROPPED).contains(replay.result()))
        .filter(replay -> rated.stream().noneMatch(each -> replay.id().equals(each.savedId())))
        .toList();
  }

  /** Returns the dropped cases that the baseline does not yet call so. */
  public List<Replay> newlyDropped() {
    return dropped().stream()
        .filter(
            replay ->
                !EnumSet.of(Status.DROPPED, Status.FIXED)
                    .contains(requireNonNull(saved.get(replay.id())).status()))
        .toList();
  }

  /** Returns whether "nothing new" would say too much. */
  public boolean inconclusive() {
    return result.inconclusive()
        || !unanswered().isEmpty()
        || !newlyDropped().isEmpty()
        || !uncompared().isEmpty();
  }

  boolean passes(SavedFinding entry) {
    Replay replay = replayed.get(entry.id());
    return replay != null && replay.result() == Result.PASSES && !entry.flaky();
  }

  /** Returns whether an earlier run recorded a finding, and nobody has accepted it since. */
  public boolean isWaiting(Rated each) {
    return each.status() == Status.NEW && !firstSeen(each).equals(Optional.of(replays.started()));
  }

  /**
   * Returns when the first run that recorded a finding, or else this one, started, if that is
   * known.
   */
  public Optional<Instant> firstSeen(Rated each) {
    SavedFinding entry = each.saved();
    return entry == null || passes(entry)
        ? Optional.of(replays.started())
        : Optional.ofNullable(entry.firstSeen());
  }

  public Baseline baseline() {
    return baseline;
  }

  /** Returns the run's result. A finding that only a saved case shows has a count of 0. */
  public RunResult result() {
    return result;
  }

  public Replays replays() {
    return replays;
  }

  public List<Rated> findings() {
    return rated;
  }

  /** Returns the findings that are new, back again or grown. */
  public List<Finding> alarming() {
    return rated.stream().filter(each -> each.status().isAlarming()).map(Rated::finding).toList();
  }

  /**
   * Returns the findings whose saved case passes, and that the baseline does not yet call fixed.
   */
  public List<SavedFinding> fixed() {
    return saved.values().stream()
        .filter(entry -> entry.status() != Status.FIXED && passes(entry))
        .filter(entry -> rated.stream().noneMatch(each -> entry.equals(each.saved())))
        .toList();
  }

  /** Returns the saved cases that timed out, or no longer fit the specs. */
  public List<Replay> unanswered() {
    return replayed.values().stream()
        .filter(
            replay ->
                EnumSet.range(Result.NOT_REACHED, Result.UNANSWERED).contains(replay.result()))
        .toList();
  }

  /** Counts the saved cases of this run's constraints that it did not replay. */
  public long notReplayed() {
    List<String> campaigns = result.campaigns().stream().map(CampaignResult::constraint).toList();
    return saved.values().stream()
        .filter(entry -> replays.all().stream().noneMatch(replay -> replay.id().equals(entry.id())))
        .filter(
            entry ->
                Corpus.campaignOf(entry, campaigns, result.job().settings().restriction())
                    .isPresent())
        .count();
  }

  public Conclusion conclusion() {
    if (!alarming().isEmpty()) {
      return Conclusion.FINDINGS;
    }
    return inconclusive() ? Conclusion.INCONCLUSIVE : Conclusion.NOTHING_FOUND;
  }

  /** Returns this run's counts, with the fixes that it recorded before it was resumed. */
  public Night tonight() {
    int fixedBefore = earlierNights.stream().filter(this::isThisRun).mapToInt(Night::fixed).sum();
    return new Night(
        replays.started(),
        series(),
        result.tests(),
        count(Status.NEW),
        (int) rated.stream().filter(this::isWaiting).count(),
        count(Status.KNOWN) + count(Status.GROWN),
        count(Status.BACK),
        fixedBefore + fixed().size());
  }

  /** Returns the recorded runs of the same campaign, and then this one. */
  public List<Night> trend() {
    return nights().stream().filter(night -> night.series().equals(series())).toList();
  }

  /** Returns all the recorded runs, whatever they tested, and then this one. */
  public List<Night> nights() {
    return Stream.concat(
            earlierNights.stream().filter(night -> !isThisRun(night)), Stream.of(tonight()))
        .toList();
  }

  boolean isThisRun(Night night) {
    return night.started().equals(replays.started()) && night.series().equals(series());
  }

  private String series() {
    Job job = result.job();
    FuzzSettings settings = job.settings();
    return Digest.of(
        Arrays.asList(
                new TreeSet<>(job.constraints()),
                job.exhaustive(),
                settings.vms(),
                settings.nodes(),
                settings.restriction(),
                settings.mix(),
                settings.assumption())
            .toString());
  }

  public int count(Status status) {
    return (int) rated.stream().filter(each -> each.status() == status).count();
  }

  /** Returns what cures an entry's own case tonight. */
  Set<Remedy> curesOf(SavedFinding entry) {
    return result.campaigns().stream()
        .flatMap(campaign -> campaign.keys().stream())
        .filter(key -> key.isSavedAs(entry.id()))
        .flatMap(key -> key.diagnosis().cures().stream())
        .collect(toSet());
  }
}
