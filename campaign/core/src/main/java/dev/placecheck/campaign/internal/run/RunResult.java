package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.finding.Finding;
import java.util.List;

/**
 * All that a run found.
 *
 * @param seconds by the clock
 */
public record RunResult(RunInfo info, double seconds, List<CampaignResult> campaigns) {
  public List<Finding> findings() {
    return Finding.group(campaigns.stream().flatMap(campaign -> campaign.keys().stream()));
  }

  public boolean isInconclusive() {
    return campaigns.isEmpty()
        || campaigns.stream().anyMatch(campaign -> campaign.inconclusive() != null);
  }

  public Timings timings() {
    return campaigns.stream().map(CampaignResult::timings).reduce(Timings.ZERO, Timings::plus);
  }
}
