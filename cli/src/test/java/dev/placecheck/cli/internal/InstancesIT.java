package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.testng.annotations.Test;

/** Users' instances, solved and shrunk as they are by the bundled BtrPlace. */
public class InstancesIT {
  private static final String FILES = " \"$CLI\"/src/test/resources/files/";

  /**
   * Repair mode throws on a splitAmong only if its own reader made it. The rest does not matter.
   */
  private static final String LARGE =
      """
      {"model": {"mapping": {"readyVMs": [9], "offlineNodes": [4], "onlineNodes": {
          "1": {"runningVMs": [2], "sleepingVMs": []}, "2": {"runningVMs": [5, 7, 8], "sleepingVMs": []},
          "3": {"runningVMs": [], "sleepingVMs": []}}},
        "attributes": {"nodes": {}, "vms": {"5": {"migrate": 4}}},
        "views": [{"id": "shareableResource", "rcId": "secret", "defCapacity": 8, "defConsumption": 1, "nodes": {}, "vms": {}},
          {"id": "ns", "type": "vm", "map": {"payroll": 5}}]},
       "objective": {"id": "minimizeMigrations"}, "constraints": [{"id": "root", "vm": 2},
        {"id": "splitAmong", "vParts": [[5], [7]], "pParts": [[2], [3]], "continuous": false}]}""";

  @Test
  public void theSchedulerChoosesWhichNodesToShutDown() throws Exception {
    PackagedTool tool = new PackagedTool();
    assertThat(tool.run(0, "replay" + FILES + "max-online-instance.json"))
        .contains("success (the plan holds)", "with 2 actions");
    assertThat(tool.run(0, "replay --scheduler reference" + FILES + "max-online-instance.json"))
        .contains("success (the plan holds)");
    assertThat(tool.run(2, "shrink" + FILES + "max-online-instance.json"))
        .contains("nothing to shrink");
  }

  @Test
  public void aRefusalIsProvedOverAllStatesOfTheOpenNodes() throws Exception {
    PackagedTool tool = new PackagedTool();
    tool.shell(
        "sed 's/\"amount\": 1/\"amount\": 0/'" + FILES + "max-online-instance.json >none.json");
    assertThat(tool.run(0, "replay --json none.json")).contains("\"refusal\": \"proved\"");
  }

  @Test
  public void aFileThatItsReaderRejectsIsSaidToBeTranslated() throws Exception {
    assertThat(new PackagedTool().run(0, "replay" + FILES + "btrplace-1.12-instance.json"))
        .contains("given only what is modelled", "Missing key 'continuous'");
  }

  @Test
  public void aFailingInstanceShrinksToOneThatBtrPlaceReads() throws Exception {
    PackagedTool tool = new PackagedTool();
    Files.writeString(tool.folder.resolve("large.json"), LARGE);
    assertThat(tool.shell("placecheck shrink --option repair=true large.json >small.json").status())
        .isZero();
    assertThat(tool.json("small.json").at("/model/mapping/onlineNodes/0/runningVMs"))
        .hasToString("[0]");
    assertThat(tool.json("small.json").get("constraints").size()).isEqualTo(1);
    assertThat(tool.json("small.json").toString())
        .contains("minimizeMigrations")
        .doesNotContain("secret", "payroll", "migrate\"");
    assertThat(tool.run(1, "replay --option repair=true small.json"))
        .contains("crash", "ArrayStoreException")
        .doesNotContain("given only what is modelled");
  }

  @Test
  public void thePartitionedRunnerNeedsItsModule() throws Exception {
    assertThat(new PackagedTool().run(2, "fuzz ban --mode free --option partition=2"))
        .contains("Build its module 'split'");
  }
}
