package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.label.Cause;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.CaseWriter;
import java.util.Comparator;
import java.util.Locale;

/**
 * A defect, shown by one case.
 *
 * @param id its signature, which is also a safe file name
 * @param constraint a constraint, several joined by "+", a core rule, or "core" for the core model
 *     at large
 * @param example the smallest case found
 * @param holds the oracle's verdict on the example's own plan
 */
public record Diagnosis(
    String id,
    String constraint,
    Restriction restriction,
    Label label,
    Cause cause,
    Standing standing,
    Case example,
    boolean holds,
    Explanation explanation) {
  /** How far the example was shrunk. */
  public enum Standing {
    /** No single step makes it smaller. */
    MINIMAL,
    /** The shrinker's budget ended first. */
    UNFINISHED,
    /** It timed out, or the run ended before its turn came. */
    UNSHRUNK,
    /** The scheduler answered differently on a repeat, so the case is kept as it was. */
    FLAKY;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The better example of a defect first. The order is total, so the choice does not depend on
   * which came first.
   */
  public static final Comparator<Diagnosis> BEST_FIRST =
      Comparator.comparing(Diagnosis::standing)
          .thenComparing(
              diagnosis ->
                  diagnosis.example.constraints().stream()
                      .anyMatch(use -> use.args().toString().contains("[]")))
          .thenComparingInt(
              diagnosis ->
                  diagnosis.example.vms().size()
                      + diagnosis.example.nodes().size()
                      + diagnosis.example.plan().size())
          .thenComparing(diagnosis -> CaseWriter.line(diagnosis.example));
}
