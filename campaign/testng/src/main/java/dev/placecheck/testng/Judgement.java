package dev.placecheck.testng;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.finding.Defect;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.Label;
import dev.placecheck.report.internal.DefectText;
import dev.placecheck.report.internal.ExplanationText;
import dev.placecheck.report.internal.PlainText;
import dev.placecheck.report.internal.Results;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a run fails its test, and words why.
 *
 * @param selector the test, as Surefire's {@code -Dtest} names it
 * @param expected the starts of the ids of its known defects: empty for any, null for none
 */
record Judgement(Results results, String selector, @Nullable List<String> expected) {

  /** Returns the reasons to fail, or nothing. */
  String complaints() {
    // A hang cuts the run short, so nothing follows from what it did not find.
    String hangs = hangs();
    return unexpected() + (hangs.isEmpty() ? doubts() + gone() : hangs);
  }

  private String unexpected() {
    List<Finding> findings =
        results.alarming().stream().filter(finding -> !isExpected(finding)).toList();
    if (findings.isEmpty()) {
      return "";
    }
    List<Defect> defects = Defect.of(findings);
    return "placecheck found "
        + PlainText.count(
            defects.size(),
            results.comparison() != null
                ? "new or returned defect"
                : expected == null ? "defect" : "unexpected defect")
        + (findings.size() > defects.size() ? " in " + findings.size() + " findings" : "")
        + ". To repeat the campaign, add -D"
        + Overrides.PREFIX
        + "seed="
        + results.run().job().seed()
        + "\n"
        + results
            .acceptCommand()
            .map(
                command ->
                    "To accept, add -D"
                        + Overrides.PREFIX
                        + "accept as well, or run: "
                        + command
                        + "\n")
            .orElse("")
        + "\n"
        + DefectText.of(defects, shown -> replay(RunFolder.fileOf(shown)));
  }

  private boolean isExpected(Finding finding) {
    return expected != null
        && (expected.isEmpty() || expected.stream().anyMatch(id -> matches(id, finding)));
  }

  private static boolean matches(String id, Finding finding) {
    return (finding.diagnosis().id() + "-").startsWith(id + "-");
  }

  private String gone() {
    if (expected == null || results.run().inconclusive()) {
      return "";
    }
    List<Finding> findings = results.run().findings();
    List<String> missing =
        expected.isEmpty()
            ? findings.isEmpty() ? List.of("the expected defect") : List.of()
            : expected.stream()
                .filter(id -> findings.stream().noneMatch(finding -> matches(id, finding)))
                .map(id -> "the expected defect " + PlainText.line(id))
                .toList();
    return missing.isEmpty()
        ? ""
        : String.join(" and ", missing)
            + " did not show in "
            + PlainText.count(results.run().tests(), "test")
            + "\nIf it is fixed, take it out of expectDefect. If it is rare, run more tests or fix the seed.\n\n";
  }

  private String hangs() {
    return results.run().campaigns().stream()
        .flatMap(
            campaign ->
                campaign.timeouts().stream()
                    .limit(1)
                    .map(
                        timeout ->
                            "the scheduler did not answer a case of "
                                + campaign.constraint()
                                + " in time, twice\n\n"
                                + ExplanationText.of(
                                    new Finding(timeout, campaign.count(Label.TIMEOUT)),
                                    replay(RunFolder.fileOfTimeout(timeout)))
                                + "\n"))
        .collect(joining());
  }

  private String doubts() {
    return results.doubts().isEmpty()
        ? ""
        : PlainText.lines(String.join("\n", results.doubts())) + "\n\n";
  }

  private String replay(String file) {
    return PlainText.command(
        List.of(
            "mvn",
            "test",
            "-Dtest=" + selector,
            "-Dsurefire.failIfNoSpecifiedTests=false",
            "-D" + Overrides.PREFIX + "replay=" + results.folder().resolve(file)));
  }
}
