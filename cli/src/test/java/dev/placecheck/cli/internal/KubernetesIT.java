package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.testng.annotations.Test;

/** The packaged tool on the fetched Kubernetes, as its manual has it. */
public class KubernetesIT {
  private static final String CLUSTER = "\"$CLI\"/src/test/resources/files/cluster.yaml";
  private static final String FUZZ =
      "fuzz reserved --specs reserved.spec --scheduler kubernetes --option mapping=mapping.yaml --tests 50 --seed 1";

  /** Saves each file as the tutorial tells its reader to. */
  private static PackagedTool withTheTutorialsFiles() throws Exception {
    PackagedTool tool = new PackagedTool();
    String tutorial = Files.readString(Path.of("../docs/tutorial-kubernetes.md"));
    assertThat(tutorial).contains("placecheck " + FUZZ);
    Matcher saved =
        Pattern.compile("(?s)Save this [^`]*`([^`]+)`.*?```\\w*\n(.*?)```").matcher(tutorial);
    while (saved.find()) {
      Files.writeString(tool.folder.resolve(saved.group(1)), saved.group(2));
    }
    return tool;
  }

  @Test
  public void theTutorialEndsInItsFinding() throws Exception {
    PackagedTool tool = withTheTutorialsFiles();
    tool.run(0, FUZZ);
    assertThat(tool.run(1, FUZZ + " --option config=scheduler.yaml"))
        .contains("under-filtering in placement reserved", "?(p : passes(v)) value(p) = value(r)");
  }

  @Test
  public void aMisspeltFieldIsAnErrorAtItsTarget() throws Exception {
    PackagedTool tool = withTheTutorialsFiles();
    tool.shell(
        "sed -i 's/key : \"team\", value : Team})/kee : \"team\", value : Team})/' reserved.spec");
    assertThat(tool.run(2, FUZZ)).contains("mapping.yaml:6:", "takes no value of vms.passes");
  }

  @Test
  public void aRealClusterIsReplayedAndShrunk() throws Exception {
    PackagedTool tool = new PackagedTool();
    assertThat(tool.run(0, "replay " + CLUSTER)).contains("shop/web-2", "shop/cache-0");
    assertThat(tool.run(0, "shrink --pod shop/web-2 " + CLUSTER))
        .contains("\"restriction\": \"placement\"")
        .doesNotContain("storefront", "shop", "acme");
  }
}
