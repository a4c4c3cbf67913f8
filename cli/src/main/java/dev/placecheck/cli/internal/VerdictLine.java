package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.check.Evidence;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.RefusalCheck;
import dev.placecheck.campaign.internal.replay.InstanceSolver;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.NotChecked;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.report.internal.NotCheckedJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The machine-readable line of one case. */
final class VerdictLine {
  private VerdictLine() {}

  static String of(Outcome outcome, List<NotChecked> notChecked) {
    Evidence evidence = outcome.evidence();
    String refusal =
        evidence instanceof RefusalCheck.Upheld upheld
            ? (upheld.proved() ? "proved" : "unproved")
            : evidence instanceof InstanceSolver.SolvableInPart
                ? "unproved"
                : evidence instanceof RefusalCheck.ByDesign ? "by design" : null;
    return of(outcome.asked().verdict(), outcome.label(), refusal, notChecked);
  }

  static String of(Verdict verdict, @Nullable Label label, List<NotChecked> notChecked) {
    return of(verdict, label, null, notChecked);
  }

  private static String of(
      Verdict verdict,
      @Nullable Label label,
      @Nullable String refusal,
      List<NotChecked> notChecked) {
    String at =
        verdict.holds()
            ? "null"
            : verdict.first().isInitial() ? "\"initial\"" : Long.toString(verdict.first().tick());
    return "{\"holds\": "
        + verdict.holds()
        + ", \"at\": "
        + at
        + (label == null ? "" : ", \"label\": \"" + label + "\"")
        + (refusal == null ? "" : ", \"refusal\": \"" + refusal + "\"")
        + (notChecked.isEmpty() ? "" : ", \"notChecked\": " + NotCheckedJson.of(notChecked))
        + "}";
  }
}
