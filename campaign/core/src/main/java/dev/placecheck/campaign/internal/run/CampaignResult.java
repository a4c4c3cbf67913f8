package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.KeyGroup;
import dev.placecheck.model.Label;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The tally of one constraint's campaign.
 *
 * @param blamedOnCore the failures that happened without the constraint too
 * @param undecided the parts of the formula that never decided a verdict
 * @param timeouts the first few cases that timed out
 * @param unsupported the first few reasons for unsupported cases, with their counts
 * @param inconclusive why the campaign shows too little, or null if it shows enough
 */
public record CampaignResult(
    String constraint,
    long holds,
    long violated,
    Map<Label, Long> labels,
    long blamedOnCore,
    Timings timings,
    Census census,
    List<String> undecided,
    List<KeyGroup> keys,
    List<Diagnosis> timeouts,
    Map<String, Long> unsupported,
    StopReason stop,
    @Nullable String inconclusive) {
  public long tests() {
    return holds + violated;
  }

  public long count(Label label) {
    return labels.getOrDefault(label, 0L);
  }
}
