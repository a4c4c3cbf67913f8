package example;

import static dev.placecheck.model.Restriction.DISCRETE;

import dev.placecheck.testng.CstrTest;
import dev.placecheck.testng.CstrTestBase;
import dev.placecheck.testng.TestCampaign;

/** Constraints that BtrPlace gets right. Each run draws a new seed, and so new cases. */
public class CleanTest extends CstrTestBase {
  @CstrTest(groups = "affinity")
  public void discreteAffinities(TestCampaign c) {
    c.fuzz().constraint("spread", "gather", "ban", "fence").restriction(DISCRETE);
    c.limits().tests(500);
  }

  @CstrTest(groups = "counting")
  public void maxOnlineOnAHalfEmptyCluster(TestCampaign c) {
    c.fuzz()
        .constraint("maxOnline")
        .restriction(DISCRETE)
        .vms(2, 6)
        .nodes(5)
        .offlineNodes(50)
        .dstVMs(1, 8, 1)
        .durations(1, 4)
        .resource("cpu", 1, 8)
        .argument("nb", 1, 3);
  }
}
