package dev.placecheck.model.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Collections;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class ScenarioFileTest {
  private static String text(String events) {
    return ("{'format':2,'nodes':[{'id':'N1','state':'online'},{'id':'N2','state':'online'}],"
            + "'vms':[{'id':'A','state':'running','host':'N1'},{'id':'B','state':'ready'}],"
            + "'plan':[],'constraints':[],'events':["
            + events
            + "]}")
        .replace('\'', '"');
  }

  private static Case read(String text) {
    return CaseFiles.parse(text, "s.json").value();
  }

  private static void refused(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("s.json:1:")
        .hasMessageContaining(message);
  }

  @Test
  public void eachKindIsWrittenAsItWasRead() throws IOException {
    Case scenario =
        read(
            text(
                """
    {'event':'submit','vm':'B'}, {'event':'stop','vm':'B'}, {'event':'remove','vm':'B'},
    {'event':'set','vm':'A','attribute':'labels','value':{'é':['x',1,true]}},
    {'event':'set','attribute':'namespaces','value':null},
    {'event':'resize','node':'N1','resource':'cpu','amount':3},
    {'event':'addNode','node':'N2'}, {'event':'removeNode','node':'N1'}, {'event':'restart'}"""));
    StringWriter written = new StringWriter();
    try (JsonGenerator out = CaseFiles.JSON.createGenerator(written)) {
      CaseWriter.write(out, scenario);
    }
    assertThat(scenario.events()).extracting(Event::kind).contains(EventKind.values());
    assertThat(read(written.toString())).isEqualTo(scenario);
  }

  @DataProvider
  Object[][] badEvents() {
    return new Object[][] {
      {"{'event':'sumbit','vm':'B'}", "submit"},
      {"{'vm':'B'}", "event"},
      {"{'event':'submit','vm':'B','amount':1}", "amount"},
      {"{'event':'submit','vm':'C'}", "there is no VM"},
      {"{'event':'addNode','node':'N3'}", "there is no node"},
      {"{'event':'submit','vm':'A'}", "runs or waits already"},
      {"{'event':'stop','vm':'B'}", "has not been submitted"},
      {"{'event':'removeNode','node':'N1'},{'event':'remove','vm':'A'}", "the VM is gone"},
      {"{'event':'addNode','node':'N2'},{'event':'addNode','node':'N2'}", "is there already"},
      {"{'event':'removeNode','node':'N2'},{'event':'removeNode','node':'N2'}", "is not there"},
      {"{'event':'addNode','node':'N1'}", "is added later"},
      {"{'event':'set','vm':'A','attribute':'x'}", "null to take the attribute away"},
      {"{'event':'set','vm':'A','attribute':'','value':1}", "with no name"},
      {"{'event':'set','vm':'A','node':'N1','attribute':'x','value':1}", "one VM or one node"},
      {"{'event':'resize','resource':'cpu','amount':1}", "one VM or one node"},
      {"{'event':'resize','vm':'A','resource':'cpu','amount':-1}", "is negative"},
    };
  }

  @Test(dataProvider = "badEvents")
  public void aBadEventIsNamed(String events, String message) {
    refused(text(events), message);
  }

  @Test
  public void aScenarioHasNoPlanAndNoSleeper() {
    String good = text("{'event':'restart'}");
    refused(good.replace("running", "sleeping"), "a scenario has no sleeping VM");
    refused(
        good.replace(
            "\"plan\":[]", "\"plan\":[{\"action\":\"kill\",\"vm\":\"A\",\"start\":0,\"end\":1}]"),
        "a scenario has no plan");
  }

  @Test
  public void eventsAreLimited() {
    refused(
        text(String.join(",", Collections.nCopies(1001, "{'event':'restart'}"))),
        "more than 1000 events");
  }
}
