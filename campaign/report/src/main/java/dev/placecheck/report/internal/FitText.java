package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.fit.Fit;
import dev.placecheck.campaign.internal.fit.FittedFile;
import dev.placecheck.lang.internal.tree.Spec;
import java.util.ArrayList;
import java.util.List;

/** Words for what a scheduler enforces. */
public final class FitText {
  private FitText() {}

  /** Returns the spec file. */
  public static String file(Spec spec, List<Fit> fits) {
    return FittedFile.of(
        spec,
        fits,
        fits.stream().allMatch(fit -> fit.errors() == 0)
            ? "What the scheduler enforces, which need not be what it should."
            : "Only near to what the scheduler enforces, which need not be what it should.");
  }

  /** Says what was changed, and how well that agrees. */
  public static String of(Fit fit) {
    List<String> lines = new ArrayList<>(List.of(fit.original() + ": " + verdict(fit)));
    fit.draft()
        .changes()
        .forEach(change -> lines.add("  `" + change.after() + "` for `" + change.before() + "`"));
    if (fit.setAside() > 0) {
      lines.add(
          "  Left out: "
              + PlainText.count(fit.setAside(), "case")
              + " that crashed, got no answer, or are refused without the rule too.");
    }
    if (fit.conclusion() == Conclusion.FINDINGS) {
      lines.add(
          "  That describes the scheduler, and is no fix: keep your spec, unless the spec is what was wrong.");
    } else if (fit.errors() > 0 && !fit.draft().outOfReach().isEmpty()) {
      lines.add(
          "  Not edited: "
              + String.join(", ", fit.draft().outOfReach())
              + ". To have such a formula searched, write it out where it is called.");
    }
    return PlainText.lines(String.join("\n", lines));
  }

  private static String verdict(Fit fit) {
    String answers = PlainText.count(fit.cases(), "answer");
    if (!fit.bothVerdicts()) {
      return "inconclusive: the spec has one verdict for all "
          + answers
          + ", and a fit needs both.";
    }
    if (fit.errorsOfTheSpec() == 0) {
      return "the spec agrees with all "
          + answers
          + " as it is."
          + (fit.hidesTooMuch()
              ? " That is inconclusive, since over a tenth of the cases crashed or got no answer."
              : "");
    }
    String spec = "the spec agrees with " + share(fit.errorsOfTheSpec(), fit) + " of " + answers;
    if (fit.errors() == 0) {
      return spec + ". It agrees with all, and with fresh ones, given";
    }
    return spec
        + ", and no small edit fits. "
        + (fit.isChanged()
            ? "The nearest agrees with " + share(fit.errors(), fit) + ", with"
            : "None comes nearer.");
  }

  /** Rounds down, so that only a perfect fit is 100%. */
  private static String share(int errors, Fit fit) {
    long thousandths = 1000L * (fit.cases() - errors) / fit.cases();
    return thousandths / 10.0 + "%";
  }
}
