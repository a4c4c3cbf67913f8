package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import org.testng.annotations.Test;

/** Takes scenarios through each command, on the living reference. */
public class ScenariosIT {
  private static final String FAULT = "fault=queue-ignores-shrinking-vms";
  private static final String FAULTY = " --mode scenario --scheduler reference --option " + FAULT;
  private static final String FUZZ = "fuzz capacity --seed 1" + FAULTY;

  @Test
  public void aFindingIsCheckedReplayedShrunkAndAccepted() throws Exception {
    PackagedTool tool = new PackagedTool();
    assertThat(tool.run(1, FUZZ + " --tests 50 --out run")).contains("woke", "still waits");
    JsonNode finding = tool.json("run/report.json").at("/findings/0");
    String file = "run/" + finding.get("case").asText();
    assertThat(finding.get("check").asText()).isEqualTo("stuck");
    assertThat(tool.json(file).findValuesAsText("event")).containsExactly("submit", "resize");
    assertThat(tool.run(0, "check " + file + " --html s.html"))
        .contains("no VM would be left waiting");
    assertThat(tool.folder.resolve("s.html")).content().contains("resize cpu of VM");
    assertThat(tool.run(1, "replay " + file + FAULTY)).contains("stuck");
    assertThat(tool.shell("placecheck shrink " + file + FAULTY).out()).contains("\"resize\"");
    tool.run(0, "accept run --baseline known");
    assertThat(tool.run(0, FUZZ + " --tests 50 --baseline known --out again")).contains("known");
  }

  @Test
  public void shardsAndAResumedRunGiveTheSameResults() throws Exception {
    PackagedTool tool = new PackagedTool();
    tool.run(1, FUZZ + " --tests 100 --shard 1/2 --out a");
    tool.run(1, FUZZ + " --tests 100 --shard 2/2 --out b");
    tool.run(1, "merge a b --out merged");
    tool.run(1, FUZZ + " --tests 50 --out resumed");
    tool.run(1, FUZZ + " --tests 100 --out resumed --resume");
    assertThat(tool.results("merged")).isEqualTo(tool.results("resumed"));
  }

  @Test
  public void generatedScenariosPassOnTheCorrectReference() throws Exception {
    PackagedTool tool = new PackagedTool();
    tool.run(
        0, "generate capacity --mode scenario --scheduler reference --seed 1 --tests 5 > s.jsonl");
    assertThat(Files.readAllLines(tool.folder.resolve("s.jsonl")))
        .hasSize(5)
        .allMatch(line -> line.contains("\"events\""));
    tool.run(0, "replay s.jsonl --scheduler reference");
  }

  @Test
  public void diffNamesTheFaultySide() throws Exception {
    assertThat(
            new PackagedTool()
                .run(
                    1,
                    "diff reference reference,"
                        + FAULT
                        + " --constraint capacity --mode scenario --seed 1 --tests 50 --out run"))
        .contains(FAULT + " failed the check 'stuck', while reference passed");
  }
}
