package dev.placecheck.testng;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.scheduler.Question;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.testng.annotations.Test;

public class BaselineTest {
  private enum Faults {
    NONE,
    USUAL,
    USUAL_AND_RARE;

    void strike(Question question) {
      if (this == NONE || question.problem().constraints().isEmpty()) {
        return;
      }
      throw this == USUAL_AND_RARE && question.problem().vms().size() > 2
          ? new UnsupportedOperationException("rare")
          : new IllegalStateException("usual");
    }
  }

  private static Suites.Ran night(Path baseline, Faults faults, String... switches) {
    Map<String, String> properties = new HashMap<>(Map.of("baseline", baseline.toString()));
    Arrays.stream(switches).forEach(name -> properties.put(name, "true"));
    return Suites.run(
        properties,
        c -> {
          c.scheduler(new Tampered(faults::strike)).limits().tests(20).failures(1);
          c.fuzz().constraint("online").vms(1, 4).seed(1);
        });
  }

  @Test
  public void onlyNewAndReturnedFindingsFail() {
    Path baseline = Suites.newFolder().resolve("baseline");
    assertThat(night(baseline, Faults.USUAL).failure())
        .startsWith("placecheck found 1 new or returned defect")
        .contains("-Dplacecheck.accept", "1 new, 0 back again");
    assertThat(baseline).doesNotExist();

    night(baseline, Faults.USUAL, "accept").passed();
    assertThat(night(baseline, Faults.USUAL).passed().result().findings()).hasSize(1);
    assertThat(night(baseline, Faults.USUAL_AND_RARE).failure())
        .contains("UnsupportedOperationException: rare", "1 new, 0 back again, 1 known")
        .doesNotContain("IllegalStateException");

    night(baseline, Faults.NONE, "record").passed();
    assertThat(night(baseline, Faults.USUAL).failure()).contains("0 new, 1 back again");
  }

  @Test
  public void aCampaignCanNameItsBaselineAndItsPlaceInIt() {
    Path baseline = Suites.newFolder();
    Suites.run(
            Map.of("accept", "true"),
            c -> {
              c.scheduler(new Tampered(Faults.USUAL::strike))
                  .baseline(baseline.toString(), "mine")
                  .limits()
                  .tests(3);
              c.fuzz().constraint("online");
            })
        .passed();
    assertThat(baseline.resolve("mine/pinned/findings.json")).content().contains("known");
  }
}
