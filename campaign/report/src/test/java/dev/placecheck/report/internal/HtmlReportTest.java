package dev.placecheck.report.internal;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.CaseFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class HtmlReportTest {
  private static Document page(RunResult result, History history) {
    return Jsoup.parse(HtmlReport.render(result, history, Runs.FOLDER));
  }

  @Test
  public void writesReportsWhoseLinksLeadToSavedCases() throws IOException {
    Path path = Files.createTempDirectory(Path.of("target"), "run");
    try (RunFolder folder = RunFolder.unused(path)) {
      folder.save(Runs.FAULTY);
      Reports.write(new Results(Runs.FAULTY, null, folder.path()));
    }
    assertThat(path.resolve("junit.xml")).content().contains("<failure ");
    assertThat(Jsoup.parse(path.resolve("report.html")).select("a:not([href^=#])").eachAttr("href"))
        .hasSizeGreaterThan(Runs.FAULTY.findings().size())
        .allSatisfy(file -> assertThat(path.resolve(file)).exists());
  }

  @Test
  public void explainsEachFindingAndLinksItFromTheMatrix() {
    Document page = page(Runs.FAULTY, History.NONE);
    assertThat(Runs.FAULTY.findings())
        .extracting(finding -> finding.diagnosis().label())
        .contains(Label.CRASH, Label.UNDER_FILTERING);
    for (Finding finding : Runs.FAULTY.findings()) {
      Diagnosis diagnosis = finding.witness();
      Explanation explanation = diagnosis.explanation();
      Element card = page.getElementById(diagnosis.id());
      assertThat(page.select("#matrix a." + diagnosis.label()).eachAttr("href"))
          .contains("#" + diagnosis.id());
      assertThat(card.text())
          .contains(
              explanation.sentence(),
              diagnosis.cause().toString(),
              "placecheck replay out/" + RunFolder.fileOf(diagnosis));
      explanation.frames().forEach(frame -> assertThat(card.text()).contains("at " + frame));
      assertThat(card.select(".lane")).hasSameSizeAs(explanation.timeline().lanes());
      assertThat(card.select(".strips .violated").isEmpty()).isEqualTo(diagnosis.holds());
      assertThat(card.select(".false").isEmpty()).isEqualTo(diagnosis.holds());
      assertThat(CaseFiles.parse(card.selectFirst("dd details pre").wholeText(), "page").value())
          .isEqualTo(diagnosis.example());
    }
    assertThat(page.select("#trend, #fixed, .status, #timeouts, .notice")).isEmpty();
  }

  @Test
  public void countsWhatWasGeneratedAndSaysWhyItStopped() {
    Document page = page(Runs.FAULTY, History.NONE);
    CampaignResult lonely = Runs.FAULTY.campaigns().get(0);
    assertThat(page.selectFirst("#matrix tbody tr").select(".count").eachText())
        .isEqualTo(
            Stream.of(Label.values())
                .filter(label -> label != Label.WRONG_CHOICE)
                .map(label -> "" + lonely.count(label))
                .toList());
    for (String chart : List.of("Cases by number of VMs", "Cases by number of nodes", "Verdicts")) {
      assertThat(
              page.select(".bars:contains(" + chart + ") b").eachText().stream()
                  .mapToInt(Integer::parseInt)
                  .sum())
          .as(chart)
          .isEqualTo(512);
    }
    assertThat(page.select("#stops").text())
        .isEqualTo("Stopped by: the limit on tests, 256 (2 campaigns).");
  }

  @Test
  public void joinsManySizesIntoRanges() {
    Map<Integer, Long> sizes =
        IntStream.range(0, 100).boxed().collect(toMap(size -> size, size -> 1L));
    assertThat(BarChart.ofSizes("", sizes).bars())
        .hasSize(12)
        .startsWith(new BarChart.Bar("0 to 8", "9", "100.0%"));
  }

  @Test
  public void tellsACleanRunFromOneThatTestedNothing() {
    assertThat(page(Runs.run(20, "running"), History.NONE).select("h1.good").text())
        .isEqualTo("No finding");
    Document empty = page(Runs.run(0, "running"), History.NONE);
    assertThat(empty.select("h1.doubtful").text()).isEqualTo("Inconclusive");
    assertThat(empty.select(".notice").text()).contains("running: it ran no test");
    assertThat(empty.select("#findings")).isEmpty();
    assertThat(empty.html()).doesNotContain("NaN");
  }

  @Test
  public void showsWhatLimitsTheMeaningOfARun() {
    Document page = page(Runs.saying("some words"), History.NONE);
    assertThat(page.select(".notice").text())
        .contains("5 of its 10 cases timed out", "were tested: some words");
    assertThat(page.select("#timeouts").text())
        .contains("3 cases", "placecheck replay out/timeouts/the-id-");
    assertThat(page.select("#unsupported dd").text()).isEqualTo("2 cases: some words");
    assertThat(page.select("#undecided dd").text()).isEqualTo("some words");
    assertThat(page.select("#the-id").text()).contains("flaky");
    assertThat(page.select(".bars:contains(Time) b").eachText())
        .containsExactly("10%", "20%", "30%", "40%");
  }

  @Test
  public void putsNewFindingsFirstAndDrawsTheLatestNights() {
    Document page = page(Runs.FAULTY, Runs.knowingAllBut(1, 100));
    assertThat(page.select("h1.bad").text()).endsWith("findings: 1 new");
    assertThat(page.select(".status").eachText())
        .startsWith("new", "known")
        .containsOnlyOnce("new");
    assertThat(page.select(".finding").last().text()).contains("waits for the next release");
    assertThat(page.select("#fixed").text()).contains("gone", "It no longer crashes.");
    assertThat(page.select("#trend tbody tr")).hasSize(100);
    assertThat(page.select(".trend > div").eachAttr("title"))
        .hasSize(60)
        .endsWith("2026-04-10: 0 new, 0 not accepted, 1 back again, 4 known, 3 fixed");
    assertThat(page.select(".trend > div").last().select("i").eachAttr("style"))
        .containsExactly(
            "height:30.0%", "height:0.0%", "height:0.0%", "height:10.0%", "height:40.0%");
    assertThat(page(Runs.FAULTY, Runs.knowingAllBut(0, 1)).select("h1.good").text())
        .startsWith("Nothing new");
  }

  @DataProvider
  public Object[][] links() {
    return new Object[][] {
      {"https://tracker.invalid/1?a=b&c=\"d\"", true},
      {"HTTP://tracker.invalid/1", true},
      {"javascript:void(0)//https://tracker.invalid", false},
      {"data:text/html,x", false},
      {"//tracker.invalid/1", false},
      {"BUG-12", false}
    };
  }

  @Test(dataProvider = "links")
  public void makesAnchorsOfWebAddressesOnly(String link, boolean anchor) {
    Document page = page(Runs.saying("x"), Runs.historySaying(link));
    Element shown = page.selectFirst("dt:containsOwn(link) + dd");
    assertThat(shown.text()).isEqualTo(link);
    assertThat(shown.select("a").eachAttr("href")).isEqualTo(anchor ? List.of(link) : List.of());
  }

  @Test
  public void keepsUsersTextAsText() {
    Document hostile = page(Runs.saying(Runs.HOSTILE), Runs.historySaying(Runs.HOSTILE));
    assertThat(shape(hostile)).isEqualTo(shape(page(Runs.saying("x"), Runs.historySaying("x"))));
    assertThat(hostile.select(".sentence").text())
        .contains(Runs.MARKUP + "\\u0000\\u001b[31m\\u202e");
  }

  private static List<String> shape(Document page) {
    return page.getAllElements().stream()
        .map(element -> element.tagName() + element.attributesSize())
        .toList();
  }
}
