package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The commands that need no scheduler, and what bad usage gets. */
public class UsageTest {
  private static final String CASE =
      """
      {"format":1,"nodes":[{"id":"N","state":"online"}],"vms":[{"id":"V","state":"ready"}],\
      "plan":[{"action":"bootVM","vm":"V","to":"N","start":3,"end":5}],"constraints":[%s]%s}
      """;
  private static final String BAN =
      "{\"name\":\"ban\",\"restriction\":\"continuous\",\"args\":[\"V\",[\"N\"]]}";
  private static final String NO_DELAY =
      "{\"name\":\"noDelay\",\"restriction\":\"continuous\",\"args\":[\"V\"]}";

  private static Shell run(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    return new Shell(
        Main.run(new PrintWriter(out), new PrintWriter(err), args), out.toString(), err.toString());
  }

  private static String file(String text) throws IOException {
    return Files.writeString(Shell.newFolder().resolve("cases.jsonl"), text).toString();
  }

  @Test
  public void checkPrintsOneLineACaseInOrder() throws IOException {
    assertThat(
            run(
                "check",
                "--json",
                file(
                    CASE.formatted("", "")
                        + CASE.formatted(BAN, "")
                        + CASE.formatted(NO_DELAY, ""))))
        .isEqualTo(
            new Shell(
                1,
                "{\"holds\": true, \"at\": null}\n{\"holds\": false, \"at\": 3}\n{\"holds\": false, \"at\": \"initial\"}\n",
                ""));
  }

  @Test
  public void checkListsEveryViolatedConstraint() throws IOException {
    assertThat(run("check", file(CASE.formatted(BAN + "," + NO_DELAY, ""))).out())
        .contains("noDelay(V)", "ban(V, {N})", "at tick 3");
  }

  @Test
  public void onlyAnUnmetExpectationIsAFinding() throws IOException {
    assertThat(run("check", file(CASE.formatted(BAN, ",\"expect\":{\"holds\":false}"))).status())
        .isZero();
    assertThat(run("check", file(CASE.formatted("", ",\"expect\":{\"holds\":false}"))).status())
        .isEqualTo(1);
  }

  @Test
  public void badInputWinsOverAFinding() throws IOException {
    assertThat(run("check", file(CASE.formatted(BAN, "")), "missing.json").status()).isEqualTo(2);
  }

  @Test
  public void anOptionThatCouldNameAProgramIsNeverTakenFromAFile() throws IOException {
    Shell shell =
        run(
            "replay",
            file(
                CASE.formatted(
                    "", ",\"run\":{\"scheduler\":\"process\",\"option.command\":\"touch x\"}")));
    assertThat(shell.status()).isEqualTo(2);
    assertThat(shell.err()).contains("--option 'command=touch x'");
  }

  @Test
  public void generatedCasesRepeatAndCanBeChecked() throws IOException {
    String cases = run("generate", "SPREAD", "--seed", "7", "--tests", "120").out();
    assertThat(cases)
        .hasLineCount(120)
        .startsWith(run("generate", "spread", "--seed", "7", "--tests", "70").out());
    assertThat(run("check", "--json", file(cases)).out())
        .hasLineCount(120)
        .contains("true", "false");
    assertThat(
            run("generate", "spread", "--seed", "7", "--tests", "120", "--shard", "2/2")
                .out()
                .lines())
        .isEqualTo(cases.lines().toList().subList(50, 100));
  }

  @DataProvider
  Object[][] mistakes() {
    return new Object[][] {
      {"fuz", "fuzz"},
      {"fuzz lonley", "Did you mean 'lonely'?"},
      {"fuzz --test 3", "--tests"},
      {"fuzz --tests -1", "cannot be -1"},
      {"fuzz --threads 0", "cannot be 0"},
      {"fuzz --time soon", "not a length of time"},
      {"fuzz --mode loose", "loose"},
      {"fuzz --shard 0/3 --seed 1", "not a shard"},
      {"fuzz --shard 1/3", "--seed"},
      {"fuzz --resume", "--out"},
      {"fuzz --interrupt", "--mode free"},
      {"fuzz --nodes 0", "cannot be 0"},
      {"fuzz --specs nowhere", "no such file"},
      {"fuzz --scheduler nothing", "unknown scheduler"},
      {"generate root --restriction discrete", "no discrete form"},
      {"generate spread --assume card(v)=1", "unknown name `v`"},
      {"merge nowhere", "nowhere"},
      {"check", "FILE"},
      {"spec", "list"},
    };
  }

  @Test(dataProvider = "mistakes")
  public void aMistakeGetsAMessageAndNoTrace(String line, String message) {
    Shell shell = run(line.split(" "));
    assertThat(shell.status()).isEqualTo(2);
    assertThat(shell.out()).isEmpty();
    assertThat(shell.err()).containsIgnoringCase(message).doesNotContain("\tat ", "Exception");
  }

  @Test
  public void helpAndCompletionKnowEveryCommand() {
    for (String text : List.of(run("--help").out(), run("completion").out())) {
      assertThat(text)
          .contains(
              "fuzz",
              "generate",
              "check",
              "replay",
              "shrink",
              "export",
              "interrupt",
              "diff",
              "describe",
              "compat",
              "merge",
              "spec");
    }
  }
}
