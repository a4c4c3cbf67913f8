package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.explain.Explanations;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.oracle.internal.Oracle;
import java.util.Map;

/** Draws one judged plan as a self-contained page. */
public final class HtmlTimeline {
  private HtmlTimeline() {}

  public static String render(Oracle oracle, String title, Sample sample) {
    return Templates.render(
        "page",
        Map.of("title", title, "text", ExplanationText.of(Explanations.of(oracle, sample))));
  }
}
