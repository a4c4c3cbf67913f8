package dev.placecheck.testng;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.btrplace.BtrPlaceAdapter;
import dev.placecheck.btrplace.ConstraintMapping;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.scheduler.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.btrplace.model.constraint.Gather;
import org.testng.ITestResult;
import org.testng.annotations.Test;

public class VerdictTest {
  private static void lonely(TestCampaign c) {
    c.fuzz().constraint("lonely").vms(2).nodes(2).restriction(Restriction.CONTINUOUS).seed(1);
    c.limits().tests(40).failures(1);
  }

  private static void clean(TestCampaign c) {
    c.fuzz().constraint("spread").restriction(Restriction.DISCRETE).seed(1);
    c.limits().tests(30);
  }

  private static void miswired(TestCampaign c) {
    c.scheduler(
        new BtrPlaceAdapter()
            .with(
                ConstraintMapping.of(
                    "spread",
                    Support.of(Restriction.DISCRETE),
                    Gather.class,
                    args -> new Gather(args.vms(0)))));
  }

  @Test
  public void theTalksCampaignFailsWithItsCase() {
    Path out = Suites.newFolder();
    ITestResult test =
        Suites.run(out, Map.of("seed", "1"), "lonely", SampleClasses.Talk.class).get(0);
    String message = new Suites.Ran(test, out).failure();
    assertThat(message)
        .startsWith("placecheck found 1 defect.")
        .contains(
            "-Dplacecheck.seed=1",
            "lonely({",
            "yet the scheduler",
            "answer:",
            "cause:",
            "assertions false")
        .contains("'-Dtest=dev.placecheck.testng.SampleClasses$Talk#testLonely'");
    assertThat(Path.of(Suites.replayed(message)))
        .isRegularFile()
        .startsWith(out.resolve("Talk.testLonely"));
    assertThat(test.getThrowable().getStackTrace())
        .extracting(StackTraceElement::getMethodName)
        .containsExactly("testLonely");
  }

  @Test
  public void aReplayGoesThroughTheTestsOwnAdapter() {
    Consumer<TestCampaign> faulty =
        c -> {
          clean(c);
          miswired(c);
          c.limits().failures(1);
        };
    String file = Suites.replayed(Suites.run(faulty).failure());

    Suites.Ran again = Suites.run(Map.of("replay", file), faulty);
    assertThat(again.failure()).startsWith(file).contains("-filtering", "spread({");
    assertThat(Suites.results(again.out())).isEmpty();
    assertThat(Suites.run(c -> miswired(c.replay(file))).failure()).isEqualTo(again.failure());
    Suites.run(Map.of("replay", file), VerdictTest::clean).passed();
    Suites.run(c -> c.replay(file)).passed();
  }

  @Test
  public void aReplayTakesItsModeFromTheFileAndHonoursExpect() throws IOException {
    String sharing =
        """
        {"format": 1, "nodes": [{"id": "N1", "state": "online"}, {"id": "N2", "state": "online"}],
         "vms": [{"id": "A", "state": "running", "host": "N1"}, {"id": "B", "state": "running", "host": "N2"}],
         "plan": [], "constraints": [{"name": "spread", "restriction": "discrete", "args": [["A", "B"]]}],
         "run": {"mode": "free"}, "expect": {"label": "under-filtering"}}
        """;
    String file = Files.writeString(Suites.newFolder().resolve("case.json"), sharing).toString();
    Suites.run(c -> miswired(c.replay(file))).passed();
    assertThat(Suites.run(c -> miswired(c.replay(file).mode(Mode.PINNED))).failure())
        .contains("over-filtering", "but the file expects under-filtering");
  }

  @Test
  public void anExpectedDefectMustShow() {
    assertThat(Suites.run(c -> clean(c.expectDefect())).failure())
        .startsWith("the expected defect did not show in 30 tests");
    List<String> ids =
        Suites.run(c -> lonely(c.expectDefect("lonely-continuous")))
            .passed()
            .result()
            .findings()
            .stream()
            .map(finding -> finding.diagnosis().id())
            .toList();
    assertThat(ids).as("the limit of one failure is lifted").hasSizeGreaterThan(1);

    String[] allButFirst = ids.stream().skip(1).toArray(String[]::new);
    assertThat(
            Suites.run(c -> lonely(c.expectDefect(allButFirst).expectDefect("lonely-cont")))
                .failure())
        .startsWith("placecheck found 1 unexpected defect")
        .contains(ids.get(0), "the expected defect lonely-cont did not show");
  }

  @Test
  public void anInconclusiveCampaignFails() {
    assertThat(
            Suites.run(
                    c -> {
                      c.fuzz().constraint("spread").restriction(Restriction.DISCRETE).vms(1);
                      c.limits().tests(100);
                    })
                .failure())
        .startsWith("Inconclusive, spread: all of its 100 cases held");
    assertThat(Suites.run(Map.of("tests", "0"), c -> lonely(c.expectDefect())).failure())
        .contains("it ran no test")
        .doesNotContain("did not show");
  }

  @Test
  public void aLaterRunKeepsEarlierResults() {
    Map<String, String> out = Map.of("out", Suites.newFolder().toString());
    String first = Suites.replayed(Suites.run(out, VerdictTest::lonely).failure());
    Suites.Ran second = Suites.run(out, VerdictTest::clean).passed();
    assertThat(Path.of(first)).isRegularFile();
    assertThat(Suites.results(second.out())).hasSize(2);
  }
}
