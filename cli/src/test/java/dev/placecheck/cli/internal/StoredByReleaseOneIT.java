package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.StreamSupport;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** Gives today's commands what release 1.0 wrote. The samples' README says how each was made. */
public class StoredByReleaseOneIT {
  private static final String SPREAD = "spread-continuous-over-filtering-08d65666";

  private PackagedTool tool;

  @BeforeMethod
  public void copySamples() throws Exception {
    tool = new PackagedTool();
    Shell copy =
        tool.shell("cp -r \"$CLI\"/../campaign/core/src/test/resources/stored/format-1/. .");
    assertThat(copy.status()).isZero();
  }

  private static List<String> each(JsonNode list, String key) {
    return StreamSupport.stream(list.spliterator(), false)
        .map(item -> item.get(key).asText())
        .toList();
  }

  @Test
  public void aKilledRunResumesAndShrinksWhatItHadLeft() throws Exception {
    tool.run(1, "fuzz --resume --out killed --tests 100");
    JsonNode report = tool.json("killed/report.json");
    assertThat(each(report.get("campaigns"), "tests")).containsExactly("100", "100");
    assertThat(each(report.get("findings"), "id")).contains(SPREAD);
    assertThat(each(report.get("findings"), "standing")).containsOnly("minimal");
  }

  @Test
  public void shardsMergeAgainstTheirBaseline() throws Exception {
    tool.run(0, "merge shard-1 shard-2 --baseline whole-baseline --out merged");
    JsonNode report = tool.json("merged/report.json");
    assertThat(each(report.get("campaigns"), "tests")).containsExactly("200");
    assertThat(each(report.get("findings"), "id")).containsExactly(SPREAD);
    assertThat(each(report.get("findings"), "status")).containsExactly("known");
  }

  @Test
  public void everyFindingOfABaselineStaysKnownUnderItsId() throws Exception {
    // No test is generated, so the run is inconclusive, and only the saved cases speak.
    tool.run(3, "fuzz --tests 0 --baseline whole-baseline --out night");
    JsonNode findings = tool.json("night/report.json").get("findings");
    assertThat(each(findings, "status")).hasSize(40).containsOnly("known");
    assertThat(each(findings, "id"))
        .isEqualTo(
            each(tool.json("whole-baseline/btrplace/pinned/findings.json").get("findings"), "id"));
  }

  @Test
  public void anAuditedRunIsAcceptedAndItsCasesReplay() throws Exception {
    assertThat(tool.run(0, "accept interrupted --baseline new")).contains("8 accepted");
    assertThat(tool.run(1, "replay interrupted/findings/maxOnline-*-8f957eef.json --json"))
        .contains("\"under-filtering\"");
  }

  @Test
  public void aDifferenceShowsAgainAndItsReportKeepsItsKeys() throws Exception {
    String sides = "diff reference reference,fault=spread-needs-a-gap,as=faulty";
    assertThat(tool.run(1, sides + " --replay diff/findings/*.json")).contains("faulty refused");
    tool.run(1, sides + " --constraint spread --seed 7 --out again");
    JsonNode then = tool.json("diff/report.json");
    JsonNode now = tool.json("again/report.json");
    assertThat(each(now.get("differences"), "id")).containsAll(each(then.get("differences"), "id"));
    for (String part : List.of("", "/sides/0", "/campaigns/0", "/differences/0")) {
      assertThat(now.at(part).fieldNames())
          .toIterable()
          .containsAll(() -> then.at(part).fieldNames());
    }
  }

  @Test
  public void nothingInAManifestIsBroken() throws Exception {
    tool.run(0, "describe > today.json");
    tool.run(0, "compat manifest.json today.json");
  }

  @Test
  public void acceptingAKilledRunNamesWhatItLeavesOut() throws Exception {
    assertThat(tool.run(3, "accept killed --baseline new"))
        .contains(
            "accepted  " + SPREAD, "left out  spread-", "the run is unfinished, after 50 tests");
    assertThat(each(tool.json("new/btrplace/pinned/findings.json").get("findings"), "id"))
        .containsExactly(SPREAD);
  }

  @Test
  public void aRunOfTheWholeCatalogueResumesWithTheRulesThatItHad() throws Exception {
    List<String> before = each(tool.json("catalogue/report.json").get("campaigns"), "constraint");
    assertThat(tool.run(1, "fuzz --resume --out catalogue --tests 10"))
        .contains("network, cloning: the run began with a release that did not have it");
    JsonNode campaigns = tool.json("catalogue/report.json").get("campaigns");
    assertThat(each(campaigns, "constraint")).isEqualTo(before).contains("sync");
    assertThat(each(campaigns, "tests")).containsOnly("10");
  }
}
