package dev.placecheck.testng;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.testng.ITestResult;
import org.testng.annotations.Test;

public class DiscoveryTest {
  private static List<ITestResult> run(String groups, Class<?>... classes) {
    return Suites.run(Suites.newFolder(), Map.of(), groups, classes);
  }

  private static List<String> passing(String groups, Class<?>... classes) {
    List<ITestResult> tests = run(groups, classes);
    assertThat(tests).allMatch(ITestResult::isSuccess);
    return tests.stream().map(ITestResult::getName).sorted().toList();
  }

  @Test
  public void eachCampaignIsOneTestBesideOrdinaryOnes() {
    assertThat(passing("", SampleClasses.Mixed.class))
        .containsExactly("ban", "online", "ordinary", "provided");
  }

  @Test
  public void groupsSelectCampaigns() {
    assertThat(passing("placement", SampleClasses.Mixed.class, SampleClasses.Talk.class))
        .containsExactly("ban");
    assertThat(passing("state,plain", SampleClasses.Mixed.class))
        .containsExactly("online", "ordinary", "provided");
    assertThat(passing("all", SampleClasses.Mixed.class, SampleClasses.Talk.class)).hasSize(4);
  }

  @Test
  public void aCampaignThatTestNgWouldSkipStopsTheSuite() {
    assertThatThrownBy(() -> run("", SampleClasses.WithoutBase.class))
        .hasMessageContaining(
            "WithoutBase.lost would never run\nMake its class extend CstrTestBase");
    assertThatThrownBy(() -> run("", SampleClasses.Hiding.class))
        .hasMessageContaining("add dataProvider = \"placecheck\"");
    assertThatThrownBy(() -> run("", SampleClasses.NotPublic.class))
        .hasMessageContaining("public void lost(TestCampaign c)");
  }

  @Test
  public void theAnnotationAndTheParameterGoTogether() {
    assertThat(run("", SampleClasses.Mismatched.class))
        .extracting(test -> test.getThrowable().getMessage().lines().findFirst().orElseThrow())
        .containsExactlyInAnyOrder(
            "unmarked takes a TestCampaign, but has no @CstrTest",
            "bare has @CstrTest, but no TestCampaign");
  }

  @Test
  public void aMethodThatThrowsRunsNoCampaign() {
    Suites.Ran ran =
        Suites.run(
            c -> {
              c.fuzz().constraint("ban");
              throw new AssertionError("my own");
            });
    assertThat(ran.failure()).isEqualTo("my own");
    assertThat(Suites.results(ran.out())).isEmpty();
  }
}
