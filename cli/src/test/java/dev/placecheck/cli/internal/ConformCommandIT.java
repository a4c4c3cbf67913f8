package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Runs the example adapter as it is, and with the mistakes that adapters' authors make. */
public class ConformCommandIT {
  private static final Path EXAMPLE = Path.of("../examples/process/adapter.py");

  private record Result(int status, String output) {}

  private static Result run(String source, String... command) throws IOException {
    Path adapter = Files.writeString(Shell.newFolder().resolve("adapter.py"), source);
    List<String> args = new ArrayList<>(List.of(command));
    args.addAll(List.of("--scheduler", "process", "--option", "command=python3 '" + adapter + "'"));
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    return new Result(Main.run(writer, writer, args.toArray(String[]::new)), output.toString());
  }

  private static String exampleWith(String right, String wrong) throws IOException {
    String source = Files.readString(EXAMPLE);
    assertThat(source).contains(right);
    return source.replace(right, wrong);
  }

  @Test
  public void theExampleIsShortAndConforms() throws IOException {
    assertThat(Files.readAllLines(EXAMPLE)).hasSizeLessThan(100);
    Result result = run(Files.readString(EXAMPLE), "conform");
    assertThat(result.output()).contains("The adapter conforms.").doesNotContain("note");
    assertThat(result.status()).isZero();
  }

  @Test
  public void aCampaignFindsWhatConformanceLeavesToIt() throws IOException {
    String faulty = exampleWith("not vms & rivals", "not (vms & rivals and len(vms) == 1)");
    Result conformance = run(faulty, "conform");
    assertThat(conformance.output()).contains("answers disagree with the specs");
    assertThat(conformance.status()).isZero();

    String out = Shell.newFolder().resolve("out").toString();
    Result campaign = run(faulty, "fuzz", "spread", "--seed=1", "--tests=200", "--out", out);
    assertThat(campaign.output()).contains("spread-discrete-under-filtering-");
    assertThat(campaign.status()).isEqualTo(ExitCode.FINDINGS);
  }

  @DataProvider
  Object[][] mistakes() {
    return new Object[][] {
      {"\"spread\": ONE", "\"spraed\": ONE", "Did you mean 'spread'?"},
      {"[\"continuous\"]", "[\"placement\"]", "noVMsOnOfflineNodes has no placement form"},
      {
        "\"ban\": ONE_PLACEMENT",
        "\"ban\": {**ONE_PLACEMENT, \"limitedTo\": \"card(x) = 1\"}",
        "`x`"
      },
      {"    placed = ", "    print(action)\n    placed = ", "anything else to standard error"},
      {"[\"pinned\"]", "[\"free\"]", "most cases of spread end in a crash: ValueError"},
      {"\"accepted\"}", "\"planned\", \"plan\": []}", "a plan other than the pinned one"},
      {"== \"ban\"", "== \"Ban\"", "it accepts every case that breaks ban"},
      {"== \"online\"", "== \"up\"", "it refuses every valid case of spread"},
      {"\"refused\"", "\"unsupported\"", "State that limit in the dialect"},
      {
        "rivals: set[str] = set()", "rivals = GREETING.setdefault(0, set())", "afresh for each case"
      },
      {
        "json.loads(line)",
        "json.loads(line.replace(\"00C9\", \"00E9\").replace('\"X', '\"x'))",
        "Ids are any text"
      },
    };
  }

  @Test(dataProvider = "mistakes")
  public void aMistakeIsNamed(String right, String wrong, String message) throws IOException {
    Result result = run(exampleWith(right, wrong), "conform");
    assertThat(result.output()).contains(message, "The adapter does not conform.");
    assertThat(result.status()).isEqualTo(ExitCode.FINDINGS);
  }

  @Test
  public void aMissingLineBreakIsNamed() throws IOException {
    String source = exampleWith("**reply}), flush=True", "**reply}), end=''");
    assertThat(run(source, "conform", "--case-timeout=50ms").output())
        .contains("End each answer with a line break, and flush it.");
  }

  @Test
  public void anUndeclaredAssumptionIsPointedOut() throws IOException {
    String source = exampleWith("\"assumedInitially\": True", "\"assumedInitially\": False");
    assertThat(run(source, "conform").output()).contains("declare assumedInitially");
  }
}
