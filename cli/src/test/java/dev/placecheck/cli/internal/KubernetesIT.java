package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.testng.annotations.Test;

/** The packaged tool on the fetched Kubernetes, as its manual has it. */
public class KubernetesIT {
  private static final String CLUSTER = "\"$CLI\"/src/test/resources/files/cluster.yaml";
  private static final String FUZZ =
      "fuzz reserved --specs reserved.spec --scheduler kubernetes --option mapping=mapping.yaml --tests 50 --seed 1";

  private static PackagedTool withTheTutorialsFiles() throws Exception {
    return Tutorial.withTheFilesOf("tutorial-kubernetes.md", FUZZ);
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
