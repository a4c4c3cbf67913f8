package dev.placecheck.campaign.internal.nightly;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Digest;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.nightly.Replay.Result;
import dev.placecheck.campaign.internal.replay.Conclusion;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.run.StopReason;
import dev.placecheck.campaign.internal.store.ReportJson;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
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
  public record Rated(Finding finding, Status status, @Nullable SavedFinding saved) {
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
    boolean interrupted =
        result.campaigns().stream().anyMatch(campaign -> campaign.stop() == StopReason.INTERRUPTED);
    // A failure gets its id when it is shrunk. Until then, it may well be a known one.
    rated =
        result.findings().stream()
            .filter(
                finding ->
                    !interrupted || finding.diagnosis().standing() != Diagnosis.Standing.UNSHRUNK)
            .map(this::rate)
            .toList();
  }

  private Rated rate(Finding finding) {
    String id = finding.diagnosis().id();
    SavedFinding entry =
        saved.containsKey(id)
            ? saved.get(id)
            : replayed.values().stream()
                .filter(replay -> replay.result() == Result.FAILS && replay.detail().equals(id))
                .map(replay -> saved.get(replay.id()))
                .findFirst()
                .orElse(null);
    if (entry == null) {
      return new Rated(finding, Status.NEW, null);
    }
    if (entry.status() == Status.FIXED) {
      return new Rated(finding, Status.BACK, entry);
    }
    // The accepted case passes and this one fails: whatever their ids, they are not one defect.
    return new Rated(
        finding,
        entry.status() == Status.KNOWN && passes(entry) ? Status.NEW : entry.status(),
        entry);
  }

  boolean passes(SavedFinding entry) {
    Replay replay = replayed.get(entry.id());
    return replay != null && replay.result() == Result.PASSES && !entry.flaky();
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

  /** Returns the findings that are new or back again. */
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

  /** Returns the saved cases that timed out, or no longer fit the dialect or the specs. */
  public List<Replay> unanswered() {
    return replayed.values().stream()
        .filter(replay -> replay.result() == Result.UNANSWERED)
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
    return result.inconclusive() || !unanswered().isEmpty()
        ? Conclusion.INCONCLUSIVE
        : Conclusion.NOTHING_FOUND;
  }

  /** Returns this run's counts, with the fixes that it recorded before it was resumed. */
  public Night tonight() {
    int fixedBefore = earlierNights.stream().filter(this::isThisRun).mapToInt(Night::fixed).sum();
    return new Night(
        replays.started(),
        series(),
        result.tests(),
        count(Status.NEW),
        count(Status.KNOWN),
        count(Status.BACK),
        fixedBefore + fixed().size());
  }

  /** Returns the recorded runs of the same campaign, and then this one. */
  public List<Night> trend() {
    return Stream.concat(
            earlierNights.stream()
                .filter(night -> night.series().equals(series()) && !isThisRun(night)),
            Stream.of(tonight()))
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

  private int count(Status status) {
    return (int) rated.stream().filter(each -> each.status() == status).count();
  }

  /** Returns the text of report.json, with the statuses. */
  public String reportJson() {
    ObjectNode root = ReportJson.tree(result, result.findings());
    Map<String, Rated> byId =
        rated.stream().collect(toMap(each -> each.finding().diagnosis().id(), each -> each));
    for (JsonNode finding : root.path("findings")) {
      Rated each = byId.get(finding.path("id").asText());
      if (each != null) {
        ((ObjectNode) finding)
            .put("status", each.status().toString())
            .put("reason", each.reason())
            .put("link", each.link());
      }
    }
    ObjectNode section = root.putObject("baseline").put("name", baseline.name());
    ArrayNode fixed = section.putArray("fixed");
    fixed().forEach(entry -> entry.with(Status.FIXED).write(fixed.addObject()));
    ArrayNode unanswered = section.putArray("unanswered");
    unanswered()
        .forEach(
            replay -> unanswered.addObject().put("id", replay.id()).put("why", replay.detail()));
    ArrayNode nights = section.putArray("nights");
    trend().forEach(night -> night.write(nights.addObject()));
    return root.toPrettyString() + "\n";
  }
}
