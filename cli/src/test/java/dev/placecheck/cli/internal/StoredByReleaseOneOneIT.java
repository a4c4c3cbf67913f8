package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** Gives today's commands what release 1.1 wrote. The samples' README says how each was made. */
public class StoredByReleaseOneOneIT {
  private PackagedTool tool;

  @BeforeMethod
  public void copySamples() throws Exception {
    tool = new PackagedTool();
    assertThat(
            tool.shell("cp -r \"$CLI\"/../campaign/core/src/test/resources/stored/format-2/. .")
                .status())
        .isZero();
  }

  @Test
  public void aRunWithAttributesResumesAndItsFindingsStayKnown() throws Exception {
    tool.run(0, "fuzz --resume --out results --tests 101 --baseline baseline");
    assertThat(tool.json("results/report.json").get("findings"))
        .extracting(finding -> finding.get("status").asText())
        .containsExactly("known", "known", "known");
  }

  @Test
  public void aRunOfScenariosResumesAndItsCaseReplays() throws Exception {
    assertThat(tool.run(1, "fuzz --resume --out scenarios --tests 250")).contains("in 250 tests");
    assertThat(
            tool.run(
                1,
                "replay scenarios/findings/*-c99371fa.json --option fault=queue-ignores-shrinking-vms"))
        .contains("over-filtering");
  }

  @Test
  public void nothingInAManifestIsBroken() throws Exception {
    tool.run(0, "describe > today.json");
    tool.run(0, "compat manifest.json today.json");
  }
}
