package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openqa.selenium.Keys;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** The page of one plan, in a browser. */
public class ChartPageIT {
  private Browser browser;

  @BeforeClass
  public void start() {
    browser = new Browser();
  }

  @AfterClass
  public void stop() {
    browser.close();
  }

  private void open(String name, Case source) throws IOException {
    browser.open(
        name, HtmlTimeline.render(Runs.ORACLE, name + ".json", Runs.judge(source)), "light", 1200);
  }

  /** Has 400 VMs that migrate or idle, 30 that are ready, and three violations. */
  private void openLarge() throws IOException {
    Case plan = Runs.large(200, 3);
    open(
        "violated",
        new Case(
            plan.nodes(),
            Stream.concat(
                    plan.vms().stream(),
                    IntStream.range(10, 40)
                        .mapToObj(i -> new Vm("spare" + i, VmState.READY, null, Map.of())))
                .toList(),
            plan.plan(),
            plan.constraints()));
  }

  @Test
  public void aSmallPlanShowsItsMeaningItsNumbersAndItsReadyVms() throws IOException {
    open("overbooked", ExplanationsTest.OVERBOOKED);
    browser.screenshot("overbooked");
    assertThat(browser.find(".sentence").getText())
        .contains("'bootVM VM1 to N1 [0,1)'", "is 4 and must be at most 3");
    assertThat(browser.find(".meaning").getText())
        .startsWith(
            "overbook(n : nodes, r : resources, percent : int): The node's active VMs may use");
    assertThat(browser.inSight(".lane:has(.waiting) span"))
        .containsExactly("(no node)", "VM1", "VM2");
    assertThat(browser.inSight(".strips em")).containsExactly("not judged", "violated");
    assertThat(
            browser.find(".strips .violated").getRect().x
                - browser.find(".axis b:last-child").getRect().x)
        .isBetween(-1, 1);
    open(
        "resuming", ExplanationsTest.besideAHaltingNode(VmState.SLEEPING, ActionKind.RESUME, "N2"));
    assertThat(browser.find(".sentence").getText()).contains("still has its image on N1");
  }

  @Test
  public void findHighlightsWholeNamesEvenOfIdleAndReadyVms() throws IOException {
    openLarge();
    browser.screenshot("violated");
    assertThat(browser.texts("#violated h3")).hasSize(3);
    Map.of(
            "vm1",
            List.of("VM1", "VM1"),
            "idle1",
            List.of("idle1"),
            "spare39",
            List.of("spare39"),
            "N1",
            List.of("N1"),
            "spare1",
            List.<String>of())
        .forEach(
            (wanted, names) -> {
              browser.type("[type=search]", wanted);
              assertThat(browser.inSight(".found > span")).as(wanted).isEqualTo(names);
            });
    browser.type("[type=search]", "to N1");
    assertThat(browser.texts(".found .leaving")).hasSize(5).containsOnly("migrate to N1");
    assertThat(browser.find(".found > span").getCssValue("background-color"))
        .isNotEqualTo(
            browser.find(".lane .row:not(.found) > span").getCssValue("background-color"));
    browser.type("[type=search]", "idle7");
    browser.screenshot("violated-found");
  }

  @Test
  public void zoomGoesToAMomentAndKeepsTheLabelsInSight() throws IOException {
    openLarge();
    browser.type("[type=number]", "57");
    browser.screenshot("violated-moment");
    assertThat(browser.inSight(".axis em")).contains("tick 57").doesNotContain("tick 20");
    assertThat(browser.inSight(".lane :is(.arriving, .leaving) em")).isNotEmpty();
    browser.type("[type=search]", "VM30");
    browser.find("[type=range]").sendKeys(Keys.END);
    browser.screenshot("violated-zoomed");
    assertThat(browser.inSight(".found em")).containsExactly("migrate to N31", "migrate from N30");
    assertThat(browser.inSight(".strips em")).containsExactly("holds", "holds", "holds");
    assertThat(browser.find("mark").getRect().x).isBetween(400, 800);
    browser.evaluate("document.querySelector('.scroll').scrollLeft += 450");
    assertThat(browser.inSight(".axis em")).startsWith("tick 57");
  }

  @Test
  public void aScenarioCountsEvents() throws IOException {
    open(
        "scenario",
        ExplanationsTest.parse(
            """
   'nodes': [{'id': 'N1', 'state': 'online', 'capacity': {'cpu': 1}}],
   'vms': [{'id': 'VM1', 'state': 'ready', 'demand': {'cpu': 1}}], 'plan': [], 'constraints': [],
   'events': [{'event': 'submit', 'vm': 'VM1'}, {'event': 'remove', 'vm': 'VM1'}]"""));
    browser.screenshot("scenario");
    assertThat(browser.inSight(".axis em")).containsExactly("initial", "event 1", "event 2");
    assertThat(browser.texts(".events li")).hasSize(2);
    assertThat(browser.find("body").getText())
        .contains("2 events")
        .doesNotContain("tick", "action");
  }
}
