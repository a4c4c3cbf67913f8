package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Job;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found.
 *
 * @param facts what the scheduler says of itself, such as its version
 * @param specDigest changes with the text of any spec
 * @param seconds by the clock
 */
public record RunResult(
    Job job,
    Map<String, String> facts,
    String specDigest,
    double seconds,
    List<CampaignResult> campaigns) {

  public List<Finding> findings() {
    return Finding.group(campaigns.stream().flatMap(campaign -> campaign.keys().stream()));
  }

  /** Returns why one of its campaigns shows too little, or null if it shows enough. */
  public @Nullable String doubt(CampaignResult campaign) {
    return Conclusiveness.doubt(job, campaign);
  }

  /** Like {@link #doubt}, for a run that needs no mix of verdicts. */
  public @Nullable String doubtOfAnswers(CampaignResult campaign) {
    return Conclusiveness.doubtOfAnswers(job, campaign);
  }

  public boolean inconclusive() {
    return campaigns.isEmpty() || campaigns.stream().anyMatch(campaign -> doubt(campaign) != null);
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
}
