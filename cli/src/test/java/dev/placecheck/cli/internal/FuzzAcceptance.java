package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** The main path, as a user walks it, on the real BtrPlace. */
public class FuzzAcceptance {
  private PackagedTool tool;
  private String output;
  private JsonNode report;

  @BeforeClass
  public void fuzz() throws Exception {
    tool = new PackagedTool();
    output = tool.run(1, "fuzz lonely spread --tests 300 --seed 1 --out run");
    report = tool.json("run/report.json");
  }

  private String caseOf(String constraint, String label) {
    for (JsonNode finding : report.get("findings")) {
      if (finding.get("id").asText().startsWith(constraint + "-continuous-" + label)) {
        return "run/" + finding.get("case").asText();
      }
    }
    throw new AssertionError("no " + label + " in " + report);
  }

  @Test
  public void printsEachFindingAndATable() {
    assertThat(output)
        .contains(
            "seed 1",
            "yet the scheduler refused it",
            "yet the scheduler threw",
            "false:",
            "replay:  placecheck replay run/findings/",
            "Time: generation")
        .containsPattern("(?m)^lonely +300 +\\d\\d% ");
    assertThat(Stream.of("report.html", "junit.xml")).allMatch(file -> tool.has("run/" + file));
  }

  @Test
  public void theReportAddsUpAndEachFindingReplays() throws Exception {
    long failing = 0;
    for (JsonNode campaign : report.get("campaigns")) {
      assertThat(campaign.get("holds").asInt() + campaign.get("violated").asInt())
          .isEqualTo(campaign.get("tests").asInt())
          .isEqualTo(300);
      failing += 300 - campaign.at("/labels/success").asInt();
    }
    JsonNode findings = report.get("findings");
    assertThat(findings.findValues("count").stream().mapToLong(JsonNode::asLong).sum())
        .isEqualTo(failing);

    Shell replay =
        tool.shell(
            "cd run; placecheck replay --json "
                + String.join(" ", findings.findValuesAsText("case")));
    assertThat(replay.status()).isEqualTo(1);
    assertThat(replay.out().lines().map(line -> line.replaceAll(".*\"label\": \"(.*)\"}", "$1")))
        .isEqualTo(findings.findValuesAsText("label"));
  }

  @Test
  public void aFindingIsMinimalAndExports() throws Exception {
    String file = caseOf("spread", "over-filtering");
    tool.run(0, "shrink " + file + " >small.json");
    assertThat(tool.json("small.json")).isEqualTo(tool.json(file));
    assertThat(tool.run(0, "export " + file))
        .contains("new Spread(", "assertNotNull")
        .doesNotContain("import dev.placecheck");
  }

  @Test
  public void casesThatGetWhatTheyExpectAreNoFindings() throws Exception {
    assertThat(
            tool.run(0, "replay \"$CLI\"/../campaign/core/src/test/resources/btrplace-defects/*")
                .lines()
                .filter(line -> line.endsWith(", as expected")))
        .hasSize(8);
  }

  @Test
  public void bothChocosServeOneRun() throws Exception {
    String file = caseOf("lonely", "crash");
    Shell shell =
        tool.shell(
            "sed s/btrplace/reference/ "
                + file
                + " >other.json; placecheck replay --json "
                + file
                + " other.json");
    assertThat(shell.out().lines())
        .satisfiesExactly(
            first -> assertThat(first).contains("crash"),
            second -> assertThat(second).contains("success"));
  }

  @Test
  public void aUsedFolderNeedsResume() throws Exception {
    assertThat(tool.run(2, "fuzz root --out run")).contains("--resume");
    assertThat(tool.json("run/report.json")).isEqualTo(report);
  }

  @Test
  public void aRunThatTestedNothingIsInconclusive() throws Exception {
    assertThat(tool.run(3, "fuzz spread --assume 'card(vs) < 0'"))
        .contains("Inconclusive, spread: it ran no test", "Only cases where this holds");
  }

  @Test
  public void anExhaustiveRunSaysWhatItCovered() throws Exception {
    String text = tool.run(0, "fuzz root --exhaustive --vms 1 --coverage");
    String announced = text.replaceAll("(?s).*root: ([\\d,]+ cases) up to.*", "$1");
    assertThat(text)
        .contains("no defect up to 1 VM × 2 nodes: " + announced)
        .containsPattern("root +CRoot.java +\\d+/\\d+");
  }
}
