package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class SpecCommandsTest {
  private static final String TALK = "../examples/specs/talk.spec";

  private record Result(int exit, String out, String err) {}

  private static Result run(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit = Main.run(new PrintWriter(out), new PrintWriter(err), args);
    return new Result(exit, out.toString(), err.toString());
  }

  private static Path file(String text) throws IOException {
    return Files.writeString(
        Files.createTempDirectory(Path.of("target"), "specs").resolve("my.spec"), text);
  }

  @Test
  public void listsTheCatalogueAndTheUsersSpecs() throws IOException {
    Result result =
        run(
            "spec",
            "list",
            "--specs",
            file("/** Idle. Or so. */ discrete idle(n : nodes) ::= active(n) = {}").toString());
    assertThat(result.exit()).isZero();
    assertThat(result.out())
        .containsPattern("(?m)^capacity +core rule")
        .containsPattern("(?m)^idle\\(n : nodes\\) +discrete +Idle\\.$");
  }

  @Test
  public void warnsOfWhatTheTalkOverlooks() {
    Result result = run("spec", "check", TALK, "--specs", TALK, "--strict");
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.out())
        .containsSubsequence(
            "notice: this replaces",
            "`MaxOnline` ignores booting nodes",
            "`lonely` ignores booting VMs",
            "4 definitions read, 2 warnings");
  }

  @Test
  public void aWarningAloneDoesNotFail() throws IOException {
    Result result = run("spec", "check", file("s(v : vms, nb : int) ::= hosts(v) = {}").toString());
    assertThat(result.exit()).isZero();
    assertThat(result.out()).endsWith("1 definition read, 1 warning\n");
  }

  @DataProvider
  public Object[][] faultyFiles() {
    return new Object[][] {
      {"// nothing", "no definition"},
      {"s(v : vms) ::= vmState(v) = runing", "did you mean `running`"},
      {"s(n : nodes, r : resources) ::= capa(n, r) > 1", "test limited(n, r) first"}
    };
  }

  @Test(dataProvider = "faultyFiles")
  public void aFaultyFileIsBadInput(String text, String message) throws IOException {
    Result result = run("spec", "check", file(text).toString());
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(message).doesNotContain("\tat ");
  }

  @Test
  public void savedExamplesCatchAChangeOfMeaning() throws IOException {
    Path weaker = file("spread(vs <: vms) ::= !(n : nodes) card(running(n) /\\ vs) <= 1");
    String saved = weaker.resolveSibling("spread.jsonl").toString();
    Result result =
        run("spec", "examples", "SPREAD", "--restriction", "continuous", "--save", saved);
    assertThat(result.exit()).isZero();
    assertThat(result.out())
        .containsSubsequence("differ by one tick", "holds:", "violated:", "VIOLATED");
    assertThat(run("check", saved).exit()).isZero();
    assertThat(run("check", saved, "--specs", weaker.toString()).exit()).isEqualTo(1);
    assertThat(run("spec", "examples", "ban", "--save", saved).err()).contains("already exists");
    assertThat(Files.readAllLines(Path.of(saved))).hasSize(8);
  }

  @Test
  public void showsHowTheTalksLonelyDiffers() {
    Result result = run("spec", "compare", "lonely", TALK + ":lonely", "--actions", "1");
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.out())
        .containsSubsequence(
            "discrete:",
            "are equivalent",
            "up to 2 VMs × 2 nodes and 1 action",
            "continuous: lonely is stronger than",
            "(booting)");
    assertThat(
            run(
                    "spec",
                    "compare",
                    "lonely",
                    "catalogue:lonely",
                    "--specs",
                    TALK,
                    "--actions",
                    "1",
                    "--restriction",
                    "continuous")
                .out())
        .startsWith("continuous: catalogue:lonely is stronger than lonely");
  }

  @Test
  public void equivalentSpecsExitWithZero() {
    assertThat(run("spec", "compare", "toRunning", TALK + ":toRunning", "--actions", "1").exit())
        .isZero();
  }

  @Test
  public void aFileMustDefineTheSpecThatItQualifies() {
    Result result = run("spec", "compare", "spread", TALK + ":spread");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("does not define 'spread'");
  }

  @Test
  public void documentsASpecAndKeepsItsCommentText() throws IOException {
    Result result =
        run(
            "spec",
            "doc",
            "idle",
            "--specs",
            file("/** <b>No</b> | VM. @version 3 */ idle(n : nodes) ::= active(n)   = {}")
                .toString());
    assertThat(result.out())
        .containsSubsequence(
            "95% within 14",
            "| [idle](#idle) | discrete, continuous | 14 | \\<b\\>No\\</b\\> \\| VM. |",
            "## idle",
            "version 3",
            "    idle(n : nodes) ::=",
            "    holds:",
            "    violated:");
  }
}
