package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.placecheck.campaign.internal.explain.Suspect;
import dev.placecheck.campaign.internal.finding.Defect;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.finding.Oddity;
import dev.placecheck.model.Label;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.testng.annotations.Test;

/** Defects in the terminal and in report.json. */
public class DefectTextTest {
  private static final Suspect SUSPECT =
      new Suspect("a.b.Rule", "post", 12, "it posts the refusal");

  private static Finding traced(Finding finding, List<Suspect> suspects, List<String> log) {
    Diagnosis old = finding.diagnosis();
    return new Finding(
        new Diagnosis(
            old.id(),
            old.constraint(),
            old.restriction(),
            old.label(),
            old.check(),
            old.cause(),
            old.standing(),
            old.example(),
            old.holds(),
            old.explanation().traced(suspects, log),
            old.cures(),
            old.meets()),
        finding.count());
  }

  private static List<Finding> labelled(String constraint, Label label) {
    return Runs.FAULTY.findings().stream()
        .filter(
            finding ->
                finding.diagnosis().label() == label
                    && finding.diagnosis().constraint().equals(constraint))
        .toList();
  }

  @Test
  public void theFirstFiveAreInFullAndEveryIdIsNamed() {
    List<Defect> defects = Runs.FAULTY.defects();
    String text = SummaryText.findings(Runs.SETUP, Runs.FAULTY.findings(), Runs.FOLDER);
    assertThat(defects).hasSizeBetween(6, Runs.FAULTY.findings().size() - 1);
    assertThat(text.lines().filter(line -> line.contains("replay:"))).hasSize(5);
    assertThat(text)
        .startsWith("under-filtering in continuous lonely")
        .contains(
            "1 of "
                + defects.size()
                + ". What the spec forbids is accepted on an ordinary cluster.")
        .containsPattern(
            "\n *\\d+\\. +among-\\S+ +The scheduler crashes, but its case has an empty argument\\..* Also among-");
    Runs.FAULTY.findings().forEach(finding -> assertThat(text).contains(finding.diagnosis().id()));
  }

  @Test
  public void aRefusalThatTheSchedulerExplainsShowsItsLogAndRanksLast() {
    Finding refusal =
        traced(
            labelled("lonely", Label.OVER_FILTERING).get(0),
            List.of(SUSPECT),
            List.of("members must not stop"));
    assertThat(Defect.of(List.of(refusal)).get(0).oddities())
        .containsExactly(Oddity.EXPLAINED_REFUSAL);
    assertThat(SummaryText.findings(Runs.SETUP, List.of(refusal), Runs.FOLDER))
        .contains(
            "logged:  members must not stop",
            "see:     Rule.post:12: it posts the refusal",
            "but the scheduler logs why it refuses");
  }

  @Test
  public void suspectsInOtherMethodsKeepTwinsApart() {
    List<Finding> twins = labelled("lonely", Label.CRASH);
    Finding first = traced(twins.get(0), List.of(SUSPECT), List.of());
    assertThat(Defect.of(List.of(first, traced(twins.get(1), List.of(SUSPECT), List.of()))))
        .hasSize(1);
    assertThat(
            Defect.of(
                List.of(
                    first,
                    traced(
                        twins.get(1),
                        List.of(new Suspect("a.b.Rule", "check", 40, "")),
                        List.of()))))
        .hasSize(2);
  }

  @Test
  public void reportJsonListsEachFindingOnceInRankOrder() throws IOException {
    JsonNode defects =
        new ObjectMapper()
            .readTree(ReportJson.write(new Results(Runs.FAULTY, null, Runs.FOLDER)))
            .get("defects");
    List<String> ids = new ArrayList<>();
    for (JsonNode defect : defects) {
      defect.get("findings").forEach(id -> ids.add(id.asText()));
      assertThat(defect.get("suspects").isArray()).isTrue();
    }
    assertThat(ids)
        .containsExactlyInAnyOrderElementsOf(
            Runs.FAULTY.findings().stream().map(finding -> finding.diagnosis().id()).toList())
        .startsWith(Runs.FAULTY.defects().get(0).ids().get(0));
  }
}
