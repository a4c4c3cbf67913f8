package dev.placecheck.campaign.internal.run;

import static java.util.Objects.requireNonNullElse;

import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.campaign.internal.finding.Defect;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.finding.KeyGroup;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.MappingFile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found.
 *
 * @param facts what the scheduler says of itself, such as its version
 * @param specDigest changes with the text of any spec
 * @param seconds by the clock
 * @param release the version of placecheck that made the cases
 * @param usersParts what the user added to the scheduler, such as filters
 */
public record RunResult(
    Job job,
    Map<String, String> facts,
    String specDigest,
    double seconds,
    List<CampaignResult> campaigns,
    String release,
    List<Omission> leftOut,
    List<String> usersParts) {
  /** The version of placecheck that runs. */
  public static final String RELEASE =
      requireNonNullElse(RunResult.class.getPackage().getImplementationVersion(), "unreleased");

  static final String FITTED = "fitted spec";

  public RunResult {
    UnaryOperator<KeyGroup> named =
        KeyGroup.tellingApart(campaigns.stream().flatMap(campaign -> campaign.keys().stream()));
    campaigns =
        campaigns.stream()
            .map(campaign -> campaign.withKeys(campaign.keys().stream().map(named).toList()))
            .toList();
  }

  public RunResult with(double otherSeconds, List<CampaignResult> others) {
    return new RunResult(
        job, facts, specDigest, otherSeconds, others, release, leftOut, usersParts);
  }

  /** Returns it as the whole of a job, to which that release has added. */
  RunResult as(Job whole, String otherRelease) {
    return new RunResult(
        whole,
        facts,
        specDigest,
        seconds,
        campaigns,
        release.equals(otherRelease) ? release : "several",
        leftOut,
        usersParts);
  }

  /** Leaves out the failures that do not have their real id yet. */
  public RunResult withoutUnshrunk() {
    return with(
        seconds,
        campaigns.stream()
            .map(
                campaign ->
                    campaign.withKeys(
                        campaign.keys().stream()
                            .filter(
                                key -> key.diagnosis().standing() != Diagnosis.Standing.UNSHRUNK)
                            .toList()))
            .toList());
  }

  /** Names the specs that were fitted to a scheduler, with which a clean run shows no fix. */
  public Optional<String> fittedSpecs() {
    return Optional.ofNullable(facts.get(FITTED));
  }

  /** Returns whether it was killed or interrupted. */
  public boolean wasInterrupted() {
    return campaigns.stream().anyMatch(campaign -> campaign.stop() == StopReason.INTERRUPTED);
  }

  /** Returns those of the user's parts that never refused a case. */
  public List<String> silentParts() {
    return usersParts.stream().filter(part -> counted(part) == 0).toList();
  }

  /** Adds up one counter of all campaigns. */
  public long counted(String counter) {
    return campaigns.stream()
        .mapToLong(campaign -> campaign.counters().getOrDefault(counter, 0L))
        .sum();
  }

  /** Returns whether sides agree only since all of them mostly crash. */
  public boolean allSidesCrash() {
    return counted(Replies.CRASHED_ALIKE) * 2 > tests() && findings().isEmpty();
  }

  public Conclusion conclusion() {
    return !findings().isEmpty()
        ? Conclusion.FINDINGS
        : inconclusive() ? Conclusion.INCONCLUSIVE : Conclusion.NOTHING_FOUND;
  }

  public List<Finding> findings() {
    return Finding.group(campaigns.stream().flatMap(campaign -> campaign.keys().stream()));
  }

  /** Returns the findings by cause, in rank order. */
  public List<Defect> defects() {
    return Defect.of(findings());
  }

  /** Returns why one of its campaigns shows too little, or null if it shows enough. */
  public @Nullable Doubt doubt(CampaignResult campaign) {
    return Conclusiveness.doubt(job, campaign);
  }

  public boolean inconclusive() {
    return campaigns.isEmpty()
        || allSidesCrash()
        || leftOut.stream().anyMatch(Omission::grave)
        || campaigns.stream().anyMatch(campaign -> doubt(campaign) != null);
  }

  public long tests() {
    return campaigns.stream().mapToLong(CampaignResult::tests).sum();
  }

  public Timings timings() {
    return campaigns.stream().map(CampaignResult::timings).reduce(Timings.ZERO, Timings::plus);
  }

  /** Names what keeps the counts of two runs from adding up, if anything does. */
  public Optional<String> differenceFrom(RunResult other) {
    return job.differenceFrom(other.job)
        .or(
            () ->
                facts.keySet().stream()
                    .filter(
                        fact ->
                            fact.endsWith(MappingFile.FACT)
                                && !Objects.equals(facts.get(fact), other.facts.get(fact)))
                    .findFirst()
                    .map(unused -> "what the mapping file says"))
        .or(
            () ->
                Optional.of("the scheduler's build (" + facts + " and " + other.facts + ")")
                    .filter(unused -> !facts.equals(other.facts)))
        .or(
            () ->
                Optional.of("the text of the specs")
                    .filter(unused -> !specDigest.equals(other.specDigest)))
        .or(
            () ->
                Optional.of("the constraints that the scheduler supports")
                    .filter(unused -> !names().equals(other.names())));
  }

  private List<String> names() {
    return campaigns.stream().map(CampaignResult::constraint).toList();
  }

  /**
   * Returns the finding's own constraint if that was tested, and else the campaigns that met it.
   */
  public List<String> campaignsOf(Diagnosis diagnosis) {
    List<String> met =
        campaigns.stream()
            .filter(
                campaign ->
                    campaign.keys().stream()
                        .anyMatch(key -> key.diagnosis().id().equals(diagnosis.id())))
            .map(CampaignResult::constraint)
            .sorted()
            .toList();
    return met.contains(diagnosis.constraint()) ? List.of(diagnosis.constraint()) : met;
  }
}
