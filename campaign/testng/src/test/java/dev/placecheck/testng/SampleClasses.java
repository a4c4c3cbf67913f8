package dev.placecheck.testng;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.ClusterView;
import dev.placecheck.oracle.SpecFunction;
import dev.placecheck.oracle.VmRef;
import java.util.Set;
import java.util.stream.Collectors;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Test classes as users write them, rightly and wrongly. */
public final class SampleClasses {
  private SampleClasses() {}

  @SpecFunction
  public static Set<VmRef> neighbours(ClusterView cluster, VmRef vm) {
    return cluster.hosts(vm).stream()
        .flatMap(node -> cluster.active(node).stream())
        .collect(Collectors.toSet());
  }

  public static class Talk extends CstrTestBase {
    @CstrTest(groups = {"lonely", "affinity"})
    public void testLonely(TestCampaign c) {
      c.fuzz().constraint("lonely").vms(2).nodes(2).srcVMs(1, 9, 0);
      c.limits().tests(100).failures(1);
    }
  }

  @Test(groups = "all", dataProvider = "placecheck")
  public static class Mixed extends CstrTestBase {
    private boolean prepared;

    @BeforeMethod(alwaysRun = true)
    public void prepare() {
      prepared = true;
    }

    @CstrTest(groups = "placement")
    public void ban(TestCampaign c) {
      assertThat(prepared).isTrue();
      c.fuzz().constraint("ban").restriction(Restriction.DISCRETE);
      c.limits().tests(1).failures(1);
    }

    @CstrTest(groups = "state")
    public void online(TestCampaign c) {
      c.fuzz().constraint("online");
      c.limits().tests(1);
    }

    @Test(groups = "plain")
    public void ordinary() {
      assertThat(prepared).isTrue();
    }

    @DataProvider
    Object[][] numbers() {
      return new Object[][] {{7}};
    }

    @Test(groups = "plain", dataProvider = "numbers")
    public void provided(int number) {
      assertThat(number).isEqualTo(7);
    }
  }

  public static class WithoutBase {
    @CstrTest
    public void lost(TestCampaign c) {
      c.fuzz();
    }
  }

  @Test(groups = "all")
  public static class Hiding extends CstrTestBase {
    @CstrTest
    public void lost(TestCampaign c) {
      c.fuzz();
    }
  }

  public static class NotPublic extends CstrTestBase {
    @CstrTest
    void lost(TestCampaign c) {
      c.fuzz();
    }
  }

  public static class Mismatched extends CstrTestBase {
    public void unmarked(TestCampaign c) {
      c.fuzz();
    }

    @CstrTest
    public void bare() {}
  }
}
