package example;

import dev.placecheck.testng.CstrTest;
import dev.placecheck.testng.CstrTestBase;
import dev.placecheck.testng.TestCampaign;

/** The campaign of the talk that introduced the method. */
public class LonelyTest extends CstrTestBase {
  @CstrTest(groups = {"lonely", "affinity"})
  public void testLonely(TestCampaign c) {
    c.fuzz().constraint("lonely").vms(2).nodes(2).srcVMs(1, 9, 0); // ready, running, sleeping
    c.limits().tests(100).failures(1);
    c.expectDefect(); // Take this line out to see what BtrPlace 1.9.3 gets wrong.
  }
}
