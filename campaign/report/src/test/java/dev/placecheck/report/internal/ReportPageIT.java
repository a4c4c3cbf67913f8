package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.finding.Defect;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.nightly.Baseline;
import dev.placecheck.campaign.internal.nightly.Comparison;
import dev.placecheck.campaign.internal.nightly.Replays;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.scheduler.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** A run's page, in a browser. */
public class ReportPageIT {
  private Browser browser;

  @BeforeClass
  public void start() {
    browser = new Browser();
  }

  @AfterClass
  public void stop() {
    browser.close();
  }

  private void open(String name, RunResult result, History history, int width) throws IOException {
    browser.open(name, HtmlReport.render(result, history, Runs.FOLDER), "light", width);
    browser.screenshot(name);
  }

  @Test
  public void itLeadsWithDefectsFoldedAndCanBeSearched() throws IOException {
    open("defects", Runs.FAULTY, History.NONE, 1200);
    List<Defect> defects = Runs.FAULTY.defects();
    assertThat(browser.texts(".finding:first-child .sentence"))
        .hasSizeGreaterThan(3)
        .isEqualTo(
            defects.stream()
                .map(defect -> defect.lead().diagnosis().explanation().sentence())
                .toList());
    assertThat(browser.texts("main > :first-child .rank"))
        .isEqualTo(defects.stream().limit(3).map(DefectText::reason).toList());
    assertThat(browser.texts(".meaning"))
        .hasSize(3)
        .anyMatch(text -> text.startsWith("lonely(vs <: vms): A node that"));
    browser.type("#findings [type=search]", "AMONG-discrete crash");
    assertThat(browser.texts(".finding h3"))
        .isNotEmpty()
        .allMatch(title -> title.contains("discrete among"));
    browser.type("#findings [type=search]", "");
    browser.find("option:nth-child(2)").click();
    assertThat(browser.texts(".finding h3 .tag")).isNotEmpty().containsOnly("crash");
    browser.find("#findings .tools button").click();
    assertThat(browser.texts(".finding .gantt")).hasSameSizeAs(browser.texts(".finding"));
    browser.evaluate("document.querySelector('#matrix a.under-filtering').click()");
    assertThat(browser.inSight(":target .sentence")).hasSize(1);
  }

  @Test
  public void aFindingShowsItsSuspectsAndTheLog() throws IOException {
    open("suspects", Runs.saying("words"), History.NONE, 1200);
    assertThat(browser.texts("h3 code")).containsExactly("Ban.inject:12");
    assertThat(browser.texts(".suspects li"))
        .containsExactly("a.Ban.inject:12 words", "TaintToleration refused");
    assertThat(browser.texts(".log")).containsExactly("words");
  }

  @Test
  public void theMatrixIsWholeAndKeepsItsHeader() throws IOException {
    RunResult few = Runs.FAULTY;
    RunResult many =
        new RunResult(
            few.job(),
            few.facts(),
            "",
            1,
            Stream.concat(
                    Collections.nCopies(25, few.campaigns()).stream().flatMap(List::stream),
                    Runs.saying("noVMsOnOfflineNodesAtAll").campaigns().stream())
                .toList(),
            "",
            List.of(),
            List.of());
    for (int width : List.of(900, 500)) {
      open("matrix", many, History.NONE, width);
      browser.evaluate("document.querySelector('#matrix .scroll').scrollIntoView()");
      browser.evaluate(
          "document.querySelector('#matrix tbody tr:nth-child(45)').scrollIntoView({block: 'nearest'})");
      browser.screenshot("matrix-" + width);
      assertThat(browser.inSight("#matrix thead th"))
          .as("at " + width)
          .contains("constraint", width < 900 ? "tests" : "stopped by");
      if (width >= 900) {
        assertThat(browser.find("#matrix table").getRect().width)
            .isLessThan(browser.find("#matrix").getRect().width);
      }
    }
  }

  @Test
  public void commandsFollowTheFolderAndCanBeCopied() throws IOException {
    Path moved = Files.createTempDirectory(Path.of("target"), "it's moved $& #").toAbsolutePath();
    browser.open(
        Files.writeString(
            moved.resolve("report.html"),
            HtmlReport.render(Runs.saying("`x < 1` matters"), History.NONE, Runs.FOLDER)),
        "light",
        1200);
    String folder = PlainText.command(List.of(moved.toString()));
    browser.find(".finding .replay button").click();
    assertThat(browser.find(".finding .replay button").getText()).isEqualTo("Copied");
    WebElement box = browser.find("#findings [type=search]");
    box.sendKeys(Keys.chord(Keys.CONTROL, "v"));
    assertThat(box.getDomProperty("value"))
        .startsWith("placecheck replay " + folder + "/findings/the-id.json --scheduler");
    browser.find("#timeouts summary").click();
    assertThat(browser.texts("#timeouts summary")).singleElement().asString().endsWith("3 cases");
    assertThat(browser.texts("#timeouts .command"))
        .singleElement()
        .asString()
        .startsWith("placecheck replay " + folder + "/timeouts/");
    assertThat(browser.texts("#undecided dd")).containsExactly("x < 1 matters");
    assertThat(browser.texts("#undecided code")).containsExactly("x < 1");
  }

  /** The baseline is edited as a user would, to have a finding of each status. */
  @Test
  public void aNightTellsWhatIsNewFromWhatWaitsAndKeepsItsPast() throws IOException {
    Baseline baseline =
        Baseline.of(Files.createTempDirectory(Path.of("target"), "baseline"), Runs.SETUP, null);
    Comparison first =
        baseline.compare(
            Runs.run(256, "lonely"),
            new Replays("", Instant.parse("2026-01-05T02:00:00Z"), List.of()));
    List<String> ids =
        first.findings().stream().map(each -> each.finding().diagnosis().id()).toList();
    baseline.accept(first, Set.of(ids.get(0), ids.get(1)), "reported", "https://tracker.invalid/7");
    baseline.accept(first, Set.of(ids.get(2)), "soon fixed", null);
    Path findings = baseline.folder().resolve("findings.json");
    Files.writeString(findings, Files.readString(findings).replaceFirst("\"known\"", "\"fixed\""));
    Files.writeString(
        baseline.folder().resolve("cases/" + ids.get(2) + ".json"),
        "{\"format\": 1, \"nodes\": [{\"id\": \"N1\", \"state\": \"online\"}], \"vms\": [], \"plan\": [], \"constraints\": []}");
    RunResult brief = Runs.run(0, "lonely", "among");
    RunResult tonight = Runs.run(256, "among");
    Comparison second =
        baseline
            .replay(new Diagnoser(Runs.EXAMINER, Explanations.NARRATOR), brief.job())
            .compare(
                new RunResult(
                    brief.job(),
                    brief.facts(),
                    "",
                    1,
                    List.of(brief.campaigns().get(0), tonight.campaigns().get(0)),
                    "",
                    List.of(),
                    List.of()));
    open("night", second.result(), BaselineReports.history(second), 1200);
    Function<String, String> title = id -> browser.texts("[id='" + id + "'] h3").get(0);
    assertThat(title.apply(ids.get(0))).contains("back again", "first seen 2026-01-05");
    assertThat(title.apply(ids.get(1))).contains("known", "first seen 2026-01-05");
    assertThat(title.apply(ids.get(3)))
        .contains("not accepted", "first seen 2026-01-05", "its saved case only")
        .doesNotContain("new", "0 cases");
    assertThat(title.apply(tonight.findings().get(0).diagnosis().id()))
        .contains("new")
        .doesNotContain("2026-01-05");
    assertThat(browser.texts("#fixed code")).containsExactly(ids.get(2));
    assertThat(browser.find("h1").getText())
        .contains(
            "1 back again, "
                + tonight.findings().size()
                + " new, "
                + (ids.size() - 3)
                + " not accepted");
    browser.evaluate("document.querySelector(\"[id='" + ids.get(1) + "'] .chip\").click()");
    assertThat(browser.texts(":target dd")).contains("reported", "https://tracker.invalid/7");
    browser.evaluate("document.querySelector('#trend').scrollIntoView()");
    browser.screenshot("night-trend");
    assertThat(browser.inSight(".trend > div")).hasSize(2);
    assertThat(browser.find(".trend .unlike").getDomAttribute("title")).startsWith("2026-01-05");
    assertThat(browser.find("#unlike").getText())
        .startsWith("1 recorded run had other constraints");
  }

  @Test
  public void aDiffSaysWhatEachNumberCounts() throws IOException {
    RunResult result =
        Variants.diff(Variants.CATALOGUE, Mode.PINNED, 1, 1, "real", "lax", "strict");
    open("diff", result, History.NONE, 1200);
    int differences = result.findings().size();
    assertThat(browser.texts(".finding")).hasSize(differences).hasSizeGreaterThan(1);
    assertThat(browser.find("h1").getText())
        .isEqualTo(
            differences
                + " differences, seen in "
                + browser.texts("#matrix .count").get(1)
                + " cases");
    assertThat(browser.texts("#matrix p b")).containsExactly("Same", "Different", "Unsupported");
    assertThat(browser.texts(".answer .tag")).contains("right", "wrong");
  }
}
