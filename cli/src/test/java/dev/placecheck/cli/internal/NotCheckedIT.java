package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.Test;

/** The commands that ask a scheduler name what an import could not express. */
public class NotCheckedIT {
  private static final String FILES = "src/test/resources/files/";

  /** Returns the post-copy files, with a constraint that no reader knows. */
  private static String ownConstraint() throws IOException {
    Path instance = Files.createTempFile(Path.of("target").toAbsolutePath(), "own", ".json");
    Files.writeString(
        instance,
        Files.readString(Path.of(FILES, "post-copy-instance.json")).replace("Sync", "MyOwn"));
    return " '" + instance + "' \"$CLI\"/" + FILES + "post-copy-plan.json";
  }

  @Test
  public void replayJudgesThePostCopyFilesWhole() throws Exception {
    assertThat(new PackagedTool().run(0, "replay \"$CLI\"/" + FILES + "post-copy-*.json"))
        .contains("success (the plan holds)");
  }

  @Test
  public void replayIsInconclusive() throws Exception {
    PackagedTool tool = new PackagedTool();
    assertThat(tool.run(3, "replay" + ownConstraint()))
        .contains("success (the plan holds in part", "not checked: MyOwn");
    assertThat(tool.run(3, "replay --json" + ownConstraint()))
        .contains("\"label\": \"success\", \"notChecked\": [{\"constraint\":\"MyOwn");
  }

  @Test
  public void shrinkAndExportLeaveItOutAndSaySo() throws Exception {
    PackagedTool tool = new PackagedTool();
    assertThat(tool.run(2, "shrink" + ownConstraint()))
        .containsSubsequence("not checked", "MyOwn", "nothing to shrink");
    assertThat(tool.run(0, "export" + ownConstraint()))
        .contains("MyOwn at constraints[2]", "leaves out what was not checked")
        .doesNotContain("new MyOwn");
  }
}
