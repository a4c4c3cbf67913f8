package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.testng.annotations.Test;

public class HtmlTimelineTest {
  private static final Case CROSSING = Runs.crossing("N1", "VM1");

  private static Document page(Case source) {
    return Jsoup.parse(HtmlTimeline.render(Runs.ORACLE, "plan.json", Runs.judge(source)));
  }

  @Test
  public void drawsAShortPlanToScale() {
    Document page = page(CROSSING);
    assertThat(page.select("h1").text()).isEqualTo("1 rule violated");
    assertThat(page.select(".axis b").eachText())
        .containsExactly("initial", "tick 0", "tick 1", "tick 2", "tick 3", "tick 4", "tick 5");
    assertThat(page.select(".strips i").eachAttr("title"))
        .containsExactly(
            "holds, from the start until tick 2",
            "violated, from tick 2 until tick 4",
            "holds, from tick 4 to the end");
    assertThat(page.select(".strips .violated").attr("style"))
        .isEqualTo("left:42.857%;width:28.571%");
    assertThat(page.select(".lane").get(1).select("i").eachText())
        .containsExactly("migrate from N1", "running", "running", "migrate to N3");
    assertThat(page.select(".marked > span").eachText()).contains("VM1", "VM2");
    assertThat(page.select("figcaption, .tools")).isEmpty();
  }

  @Test
  public void givesEachChangeOfALongPlanAColumn() {
    long late = 2_000_000_000L;
    Document page =
        page(
            CROSSING.withPlan(List.of(Action.of(ActionKind.MIGRATE, "VM1", "N3", late - 1, late))));
    assertThat(page.select("h1").text()).isEqualTo("The plan holds");
    assertThat(page.select(".arriving").attr("style")).isEqualTo("left:33.333%;width:33.333%");
    assertThat(page.select("figcaption").text()).contains("not to scale");
  }

  @Test
  public void drawsAnEmptyCase() {
    Document page = page(new Case(List.of(), List.of(), List.of(), List.of()));
    assertThat(page.select(".strips .holds").attr("style")).isEqualTo("left:0.0%;width:100.0%");
  }

  @Test
  public void listsEveryViolationOfALargePlanAndStartsWithItsLanes() {
    Document page = page(Runs.large(200, 7));
    assertThat(page.select("#violated article"))
        .hasSize(7)
        .allSatisfy(rule -> assertThat(rule.select(".false, .values")).hasSize(2));
    assertThat(page.select(".strips .violated").eachAttr("title"))
        .hasSize(5)
        .doesNotHaveDuplicates();
    assertThat(page.select("#kept li > code").eachText())
        .containsExactly("continuous spread({idle0, idle1})");
    assertThat(page.select(".lane .arriving")).hasSize(200);
    assertThat(page.selectFirst(".lane").select(".marked")).isNotEmpty();
    assertThat(page.selectFirst("#violated article").select("button").eachText())
        .containsExactly("VM120", "VM121");
    assertThat(page.select(".lane").last().select(".marked")).isEmpty();
    assertThat(page.select(".lane").last().text()).contains("5 idle VMs", "idle39, idle79");
  }

  @Test
  public void drawsWhateverTheFuzzerMakes() {
    Job job =
        Job.of(
            Runs.SETUP, List.of(), FuzzSettings.defaults(), 1, RunLimits.of(8L, null, null, false));
    List<Sample> samples =
        job.sources(Space.wholeModel(Runs.ORACLE)).stream().flatMap(job::samples).toList();
    assertThat(samples).hasSizeGreaterThan(200);
    for (Sample sample : samples) {
      String page = HtmlTimeline.render(Runs.ORACLE, "", sample);
      assertThat(page).doesNotContain("left:-", "width:-", "width:0.0%");
      assertThat(page.contains("<i class=\"violated\"")).isEqualTo(!sample.holds());
    }
  }
}
