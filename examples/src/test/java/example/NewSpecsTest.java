package example;

import static dev.placecheck.model.Restriction.DISCRETE;

import dev.placecheck.btrplace.BtrPlaceAdapter;
import dev.placecheck.btrplace.ConstraintMapping;
import dev.placecheck.model.Support;
import dev.placecheck.testng.CstrTest;
import dev.placecheck.testng.CstrTestBase;
import dev.placecheck.testng.TestCampaign;
import java.util.Set;
import org.btrplace.model.constraint.RunningCapacity;
import org.btrplace.model.constraint.Spread;

/** Checks that BtrPlace's constraints, as this project uses them, mean what its specs say. */
public class NewSpecsTest extends CstrTestBase {
  private static final BtrPlaceAdapter BTRPLACE =
      new BtrPlaceAdapter()
          .with(
              ConstraintMapping.of(
                  "drained",
                  Support.of(DISCRETE),
                  RunningCapacity.class,
                  args -> new RunningCapacity(args.nodes(0), 0)))
          .with(
              ConstraintMapping.of(
                  "apart",
                  Support.of(DISCRETE),
                  Spread.class,
                  args -> new Spread(Set.of(args.vm(0), args.vm(1)))));

  @CstrTest(groups = "own")
  public void aNewSpec(TestCampaign c) {
    c.scheduler(BTRPLACE).specs("specs/drained.spec");
    c.fuzz().constraint("drained");
  }

  @CstrTest(groups = "own")
  public void aNewFunction(TestCampaign c) {
    c.scheduler(BTRPLACE).specs("specs/apart.spec").functions("example");
    c.fuzz().constraint("apart");
  }
}
