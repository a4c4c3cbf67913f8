package example;

import dev.placecheck.testng.CstrTest;
import dev.placecheck.testng.CstrTestBase;
import dev.placecheck.testng.TestCampaign;

/** A scheduler that is not BtrPlace, against the catalogue's specs. */
public class OwnModelTest extends CstrTestBase {
  @CstrTest(groups = "own")
  public void allThatItSupports(TestCampaign c) {
    c.scheduler(new PlacerAdapter()).fuzz();
  }
}
