package dev.placecheck.report.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.run.RunResult;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.testng.annotations.Test;

public class JunitXmlTest {
  private static final String TOTALS =
      "concat(//testsuite/@tests, ' ', //testsuite/@failures, ' ', //testsuite/@errors, ' ', //testsuite/@skipped)";
  private static final String COUNTED =
      "concat(count(//testcase), ' ', count(//failure), ' ', count(//error), ' ', count(//skipped))";

  private static String query(RunResult result, History history, String path) throws Exception {
    byte[] xml = JunitXml.render(result, history, Runs.FOLDER).getBytes(UTF_8);
    return XPathFactory.newDefaultInstance()
        .newXPath()
        .evaluate(
            path,
            DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml)));
  }

  private static void assertTotals(
      RunResult result, History history, int tests, int failures, int errors, int skipped)
      throws Exception {
    assertThat(List.of(query(result, history, TOTALS), query(result, history, COUNTED)))
        .containsOnly(tests + " " + failures + " " + errors + " " + skipped);
  }

  @Test
  public void failsEachFindingWithItsExplanation() throws Exception {
    List<Finding> findings = Runs.FAULTY.findings();
    assertTotals(Runs.FAULTY, History.NONE, 2 + findings.size(), findings.size(), 0, 0);
    Diagnosis first = findings.get(0).witness();
    assertThat(
            query(
                Runs.FAULTY,
                History.NONE,
                "//testcase[@name='" + first.id() + "']/failure[@type='" + first.label() + "']"))
        .contains(first.explanation().sentence(), "placecheck replay out/", first.id() + ".json");
  }

  @Test
  public void skipsKnownFindingsAndPassesFixedOnes() throws Exception {
    int findings = Runs.FAULTY.findings().size();
    History history = Runs.knowingAllBut(1, 0);
    assertTotals(Runs.FAULTY, history, 2 + findings + 1, 1, 0, findings - 1);
    assertThat(query(Runs.FAULTY, history, "//skipped/@message"))
        .startsWith("[known; waits for the next release] ");
  }

  @Test
  public void passesOnlyCampaignsThatTestedEnough() throws Exception {
    assertTotals(Runs.run(20, "running"), History.NONE, 1, 0, 0, 0);
    assertTotals(Runs.run(0, "running"), History.NONE, 1, 0, 1, 0);
    assertTotals(Runs.FAULTY.with(0, List.of()), History.NONE, 1, 0, 1, 0);
  }

  @Test
  public void staysWellFormedWhateverTheNamesHold() throws Exception {
    String everyChar =
        IntStream.rangeClosed(0, 0xffff)
            .filter(c -> c < 0x100 || c % 0x100 >= 0xfe)
            .mapToObj(Character::toString)
            .collect(joining());
    String text = Runs.HOSTILE + everyChar;
    assertTotals(Runs.saying(text), Runs.historySaying(text), 7, 1, 2, 3);
    assertThat(query(Runs.saying(text), History.NONE, "//failure/@message"))
        .contains(Runs.MARKUP + "\\u0000", "\u00e9\u4e2d\ud83d\ude00");
  }

  @Test
  public void writesNumbersAlikeInEveryLocale() throws Exception {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      assertThat(query(Runs.saying("x"), History.NONE, "//testsuite/@time")).isEqualTo("1.000");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  public void namesWhatWasLeftOutAndWhatNeverDecided() throws Exception {
    assertThat(
            query(
                Runs.saying("x"),
                History.NONE,
                "//testcase[@classname='placecheck.left-out'][@name='x']/skipped/@message"))
        .isEqualTo("Not tested: not supported by x.");
    assertThat(
            query(
                Runs.saying("x"),
                History.NONE,
                "//testcase[@classname='placecheck.warning']/skipped/@message"))
        .startsWith("Warning: x never decided anything");
  }
}
