package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.Expectation;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.scheduler.Mode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.testng.annotations.Test;

public class TerminalTextTest {
  private static final Case CROSSING = Runs.crossing("N1", "VM1");

  private static String drawing(Case source) {
    return TimelineText.of(TimelineBuilder.of(Runs.ORACLE, Runs.judge(source)));
  }

  private static StoredCase stored(Case source, Expectation expect) {
    return new StoredCase(source, expect, null, Map.of(), "plan.json");
  }

  private static int column(String drawing, String text) {
    return drawing
        .lines()
        .mapToInt(line -> line.indexOf(text))
        .filter(at -> at >= 0)
        .findFirst()
        .orElseThrow();
  }

  @Test
  public void barsStartUnderTheirTick() {
    String drawing = drawing(CROSSING);
    assertThat(List.of(column(drawing, "|migrate from N1"), column(drawing, "|VIOLATED")))
        .containsOnly(column(drawing, "tick 2"));
    assertThat(column(drawing, "|migrate to N3")).isEqualTo(column(drawing, "tick 0"));
    assertThat(drawing.substring(drawing.indexOf("spec")).lastIndexOf("|holds"))
        .isEqualTo(column(drawing, "tick 4"));
  }

  @Test
  public void leavesALargePlanUndrawn() {
    assertThat(drawing(Runs.large(50, 0))).isEmpty();
  }

  @Test
  public void checkListsEveryViolatedRule() {
    Case source = Runs.large(50, 3);
    String text =
        CaseText.ofCheck(
            Runs.ORACLE,
            stored(source, new Expectation(true, null)),
            Runs.judge(source),
            Conclusion.ofCheck(new Expectation(true, null), false));
    assertThat(text)
        .startsWith("plan.json: violated, but the file expects a plan that holds\n")
        .containsSubsequence(
            "spread({VM30, VM31})",
            "false:",
            "Also at tick 32: continuous spread({VM32, VM33})",
            "false:",
            "Also at tick 34",
            "where:");
  }

  @Test
  public void replayExplainsOnlyDisagreements() {
    Diagnosis wrong =
        Runs.FAULTY.findings().stream()
            .map(Finding::diagnosis)
            .filter(each -> each.label() == Label.UNDER_FILTERING)
            .findFirst()
            .orElseThrow();
    assertThat(replay(CROSSING)).isEqualTo("plan.json: success (the plan is violated)\n");
    assertThat(replay(wrong.example()))
        .startsWith("plan.json: under-filtering (the plan is violated)\n")
        .contains(wrong.explanation().sentence(), "|VIOLATED", "answer:  accepted");
  }

  private static String replay(Case source) {
    Outcome outcome = Runs.EXAMINER.examine(Runs.judge(source));
    return CaseText.ofReplay(
        Runs.EXAMINER, stored(source, null), outcome, Conclusion.ofReplay(null, outcome));
  }

  @Test
  public void theShownCommandRepeatsTheSetupAndCannotBeTakenForAFlag() {
    assertThat(
            ExplanationText.replay(
                Setup.of("reference", Map.of("fault", "a b"), Mode.FREE),
                Path.of("-out"),
                "a.json"))
        .isEqualTo(
            "placecheck replay ./-out/a.json --scheduler reference --option 'fault=a b' --mode free");
  }

  @Test
  public void theSummaryGivesCountsTotalsAndDoubts() {
    CampaignResult lonely = Runs.FAULTY.campaigns().get(0);
    assertThat(SummaryText.of(Runs.FAULTY, Runs.FOLDER))
        .containsPattern("\nlonely +256 +\\d+% +" + lonely.count(Label.SUCCESS) + " ")
        .contains(
            Runs.FAULTY.findings().size() + " findings (",
            "in 512 tests",
            "Stopped by: the limit on tests.",
            "seed 1")
        .doesNotContain("Inconclusive");
    assertThat(SummaryText.of(Runs.run(0, "running", "ready"), Runs.FOLDER))
        .contains("Inconclusive, running, ready: it ran no test.", "No finding in 0 tests");
  }

  @Test
  public void noControlCharacterReachesTheTerminal() {
    RunResult result = Runs.saying(Runs.HOSTILE);
    String text =
        SummaryText.findings(result.job().setup(), result.findings(), Runs.FOLDER)
            + SummaryText.of(result, Runs.FOLDER);
    assertThat(text)
        .contains("\\u001b[31m", "flaky", "3 cases timed out twice", "2 cases unsupported")
        .doesNotContainPattern("[\\p{Cc}\\u202e&&[^\\n]]");
  }
}
