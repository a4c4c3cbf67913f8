package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A run as JUnit XML: a test for each campaign, each finding, and each thing left out. */
final class JunitXml {
  private static final Pattern NOT_IN_XML = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private enum Ending {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED
  }

  private record TestCase(
      String group,
      String name,
      double seconds,
      Ending ending,
      String type,
      String message,
      String details) {}

  private final XMLStreamWriter xml;

  private JunitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  static String render(RunResult result, History history, Path folder) {
    List<TestCase> tests = new ArrayList<>();
    Caveats.ofTheWholeRun(result)
        .forEach(doubt -> tests.add(remark("run", "tested enough", Ending.ERROR, doubt)));
    result.campaigns().forEach(campaign -> tests.add(of(result, campaign)));
    DefectCard.of(result, history, folder).stream()
        .flatMap(defect -> defect.cards().stream())
        .forEach(card -> tests.add(of(card)));
    history.fixed().forEach(fixed -> tests.add(of(fixed)));
    for (Omission omission : result.leftOut()) {
      tests.add(
          omission.grave()
              ? remark("left-out", omission.what(), Ending.ERROR, Caveats.doubt(omission))
              : remark(
                  "left-out",
                  omission.what(),
                  Ending.SKIPPED,
                  "Not tested: " + Caveats.why(omission) + "."));
    }
    Caveats.warnings(result)
        .forEach(
            warning ->
                tests.add(remark("warning", warning, Ending.SKIPPED, "Warning: " + warning + ".")));
    history.notes().forEach(note -> tests.add(remark("baseline", note, Ending.SKIPPED, note)));
    history.doubts().forEach(doubt -> tests.add(remark("baseline", doubt, Ending.ERROR, doubt)));
    StringWriter text = new StringWriter();
    try {
      new JunitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .write(result, tests);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static TestCase of(RunResult result, CampaignResult campaign) {
    String doubt = Caveats.doubt(result, campaign);
    return new TestCase(
        campaign.constraint(),
        "tested enough",
        campaign.timings().seconds(),
        doubt == null ? Ending.PASSED : Ending.ERROR,
        "inconclusive",
        doubt == null ? "" : "Inconclusive: " + doubt + ".",
        PlainText.count(campaign.tests(), "test")
            + ": "
            + PlainText.number(campaign.holds())
            + " held, "
            + PlainText.number(campaign.violated())
            + " violated. Stopped by: "
            + Caveats.of(campaign.stop())
            + ".");
  }

  private static TestCase of(FindingCard card) {
    History.Status status = card.status();
    String standing =
        status == null
            ? ""
            : Stream.of(status.word(), status.reason(), status.link())
                .filter(part -> !part.isEmpty())
                .collect(joining("; ", "[", "] "));
    return new TestCase(
        card.diagnosis().constraint(),
        card.diagnosis().id(),
        0,
        card.alarming() ? Ending.FAILURE : Ending.SKIPPED,
        card.kind(),
        standing + card.explanation().sentence(),
        ExplanationText.of(
            new Finding(card.diagnosis(), card.finding().count()), card.replay().text()));
  }

  private static TestCase remark(String group, String name, Ending ending, String message) {
    return new TestCase(group, name, 0, ending, "inconclusive", message, "");
  }

  private static TestCase of(History.Fixed fixed) {
    return new TestCase("fixed", fixed.id(), 0, Ending.PASSED, "", "", fixed.summary());
  }

  private void write(RunResult result, List<TestCase> tests) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open(0, "testsuites");
    totals("placecheck", result, tests);
    open(1, "testsuite");
    totals("placecheck." + SummaryText.name(result), result, tests);
    attribute("skipped", count(tests, Ending.SKIPPED));
    open(2, "properties");
    property("run", SummaryText.subject(result.job(), result.facts()));
    String assumption = result.job().settings().assumption();
    if (assumption != null) {
      property("assumption", assumption);
    }
    close(2);
    for (TestCase test : tests) {
      write(test);
    }
    close(1);
    close(0);
    xml.close();
  }

  private void totals(String name, RunResult result, List<TestCase> tests)
      throws XMLStreamException {
    attribute("name", name);
    attribute("tests", tests.size());
    attribute("failures", count(tests, Ending.FAILURE));
    attribute("errors", count(tests, Ending.ERROR));
    time(result.seconds());
  }

  private static long count(List<TestCase> tests, Ending ending) {
    return tests.stream().filter(test -> test.ending() == ending).count();
  }

  private void property(String name, String value) throws XMLStreamException {
    open(3, "property");
    attribute("name", name);
    attribute("value", value);
    xml.writeEndElement();
  }

  private void write(TestCase test) throws XMLStreamException {
    open(2, "testcase");
    attribute("classname", "placecheck." + test.group());
    attribute("name", test.name());
    time(test.seconds());
    if (test.ending() == Ending.PASSED) {
      open(3, "system-out");
    } else {
      open(3, test.ending().name().toLowerCase(Locale.ROOT));
      attribute("message", test.message());
      if (test.ending() != Ending.SKIPPED) {
        attribute("type", test.type());
      }
    }
    xml.writeCharacters(legal(PlainText.lines(test.details())));
    xml.writeEndElement();
    close(2);
  }

  private void time(double seconds) throws XMLStreamException {
    attribute("time", String.format(Locale.ROOT, "%.3f", seconds));
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, legal(PlainText.line(value.toString())));
  }

  private void open(int depth, String name) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(name);
  }

  private void close(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }

  private static String legal(String text) {
    return NOT_IN_XML.matcher(text).replaceAll("\uFFFD");
  }
}
