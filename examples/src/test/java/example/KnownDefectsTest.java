package example;

import static dev.placecheck.model.Restriction.CONTINUOUS;

import dev.placecheck.testng.CstrTest;
import dev.placecheck.testng.CstrTestBase;
import dev.placecheck.testng.TestCampaign;

/** Ways to live with a defect until it is fixed: here, continuous spread with a sleeping VM. */
public class KnownDefectsTest extends CstrTestBase {
  /** Fails when the defect is gone, and on any of another label. */
  @CstrTest(groups = "affinity")
  public void expectIt(TestCampaign c) {
    c.fuzz().constraint("spread").restriction(CONTINUOUS).seed(1);
    c.expectDefect("spread-continuous-over-filtering");
  }

  /** Tests all the rest. */
  @CstrTest(groups = "affinity")
  public void goAroundIt(TestCampaign c) {
    c.fuzz()
        .constraint("spread")
        .restriction(CONTINUOUS)
        .assume("!(v : vs) ^vmState(v) /= sleeping");
  }

  /** The file's "expect" names the wrong label that the case gets today. */
  @CstrTest(groups = "affinity")
  public void keepItsCase(TestCampaign c) {
    c.replay("src/test/resources/cases/spread-with-a-sleeping-vm.json");
  }
}
