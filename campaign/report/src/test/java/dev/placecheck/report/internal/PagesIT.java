package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class PagesIT {
  private static final String OVERFLOW =
      "document.documentElement.scrollWidth - document.documentElement.clientWidth";

  private Browser browser;

  @BeforeClass
  public void start() {
    browser = new Browser();
  }

  @AfterClass
  public void stop() {
    browser.close();
  }

  @DataProvider
  public Object[][] screens() {
    return new Object[][] {{"light", 1200}, {"dark", 1200}, {"light", 360}, {"dark", 360}};
  }

  @Test(dataProvider = "screens")
  public void theReportFitsTheScreenAndItsMatrixLeadsToFindings(String theme, int width)
      throws IOException {
    browser.open(
        "report",
        HtmlReport.render(Runs.FAULTY, Runs.knowingAllBut(2, 14), Runs.FOLDER),
        theme,
        width);
    browser.screenshot("report-" + theme + "-" + width);
    assertThat(browser.number(OVERFLOW)).isZero();
    double red =
        browser.number("+getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]");
    assertThat(red < 128).isEqualTo(theme.equals("dark"));

    WebElement link = browser.find("#matrix a.under-filtering");
    browser.driver.executeScript(
        "arguments[0].scrollIntoView({block: 'center', inline: 'end'})", link);
    link.click();
    assertThat(browser.find(".finding:target .sentence").getText())
        .isEqualTo(link.getDomAttribute("title"));
    assertThat(browser.number("document.querySelector(':target').getBoundingClientRect().top"))
        .isBetween(0.0, 500.0);
    browser.screenshot("finding-" + theme + "-" + width);
  }

  @Test(dataProvider = "screens")
  public void hostileNamesStayTextAndBreakNoLayout(String theme, int width) throws IOException {
    Map<String, String> pages =
        Map.of(
            "hostile-report",
                HtmlReport.render(
                    Runs.saying(Runs.HOSTILE), Runs.historySaying(Runs.HOSTILE), Runs.FOLDER),
            "hostile-timeline",
                HtmlTimeline.render(
                    Runs.ORACLE,
                    Runs.HOSTILE,
                    Runs.judge(Runs.crossing("n" + Runs.HOSTILE, "v" + Runs.HOSTILE))));
    for (Map.Entry<String, String> page : pages.entrySet()) {
      browser.open(page.getKey(), page.getValue(), theme, width);
      browser.screenshot(page.getKey() + "-" + theme + "-" + width);
      assertThat(browser.evaluate("document.title.startsWith('</title>')")).isEqualTo(true);
      assertThat(browser.number("document.images.length")).isZero();
      assertThat(browser.number("document.scripts.length")).isOne();
      assertThat(
              browser.evaluate(
                  "document.querySelector('.sentence').innerText.includes('onerror=')"))
          .isEqualTo(true);
      assertThat(browser.number(OVERFLOW)).as(page.getKey()).isZero();
    }
  }

  @Test
  public void theViolationLiesWhereTheTwoMigrationsOverlap() throws IOException {
    browser.open(
        "timeline",
        HtmlTimeline.render(Runs.ORACLE, "plan.json", Runs.judge(Runs.crossing("N1", "VM1"))),
        "light",
        1200);
    browser.screenshot("timeline");
    Rectangle violated = browser.find(".strips .violated").getRect();
    Rectangle arriving = browser.find("[title^='migrate from N1']").getRect();
    Rectangle leaving = browser.find("[title^='migrate to N3']").getRect();
    assertThat(violated.width).isGreaterThan(100);
    assertThat(violated.x - arriving.x).isBetween(-1, 1);
    assertThat(violated.x + violated.width - leaving.x - leaving.width).isBetween(-2, 2);
  }

  @Test
  public void aPlanOfThousandsOfActionsCanBeFilteredAndZoomed() throws IOException {
    browser.open(
        "large",
        HtmlTimeline.render(Runs.ORACLE, "large.json", Runs.judge(Runs.large(5000, 8))),
        "dark",
        1200);
    browser.screenshot("large");
    assertThat(browser.find("output").getText()).isEqualTo("1000 of 1000 lanes");

    browser.find("[type=search]").sendKeys("vm12");
    assertThat(
            browser.evaluate(
                "[...document.querySelectorAll('.lane:not([hidden]) .row:first-child > span')].map(name => name.textContent).sort()"))
        .isEqualTo(List.of("N12", "N13"));

    WebElement culprit = browser.find("#violated button:last-child");
    culprit.click();
    assertThat(browser.find("[type=search]").getDomProperty("value")).isEqualTo(culprit.getText());
    assertThat(browser.find("output").getText()).isEqualTo("2 of 1000 lanes");

    int before = browser.find(".sheet").getRect().width;
    browser.find("[type=range]").sendKeys(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT);
    assertThat(browser.find(".sheet").getRect().width / 8 - before).isBetween(-2, 2);
    assertThat(browser.find(".strips .violated").getRect().x).isBetween(400, 900);
    assertThat(browser.number("document.querySelectorAll('.axis b:not([hidden])').length"))
        .isBetween(48.0, 96.0);
    assertThat(browser.number(OVERFLOW)).isZero();
    browser.screenshot("large-zoomed");
  }
}
