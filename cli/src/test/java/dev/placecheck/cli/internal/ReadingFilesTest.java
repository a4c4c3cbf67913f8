package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What the commands make of files that could be misread. */
public class ReadingFilesTest {
  private static final String FILES = "src/test/resources/files/";
  private static final String INSTANCE = FILES + "post-copy-instance.json";
  private static final String PLAN = FILES + "post-copy-plan.json";
  private static final String NOT_CHECKED = "not checked: MyOwn at constraints[2]";

  private record Result(int exit, String out, String err) {}

  private static Result run(int exit, String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Result result =
        new Result(
            Main.run(new PrintWriter(out), new PrintWriter(err), args),
            out.toString(),
            err.toString());
    assertThat(result.exit()).as(result.toString()).isEqualTo(exit);
    return result;
  }

  private static Path scratch(String name) throws IOException {
    return Files.createTempDirectory(Path.of("target"), "files").resolve(name);
  }

  private static String edited(String file, String from, String to) throws IOException {
    String text = Files.readString(Path.of(file)).replaceAll("\\s", "");
    assertThat(text).contains(from);
    return Files.writeString(scratch("edited.json"), text.replace(from, to)).toString();
  }

  @Test
  public void opensWhatNewerVersionsOfBtrPlaceWrite() throws IOException {
    Path saved = scratch("case.jsonl");
    run(0, "check", FILES + "btrplace-1.11-plan.json", "--save", saved.toString());
    assertThat(saved).content().contains("\"action\":\"bootVM\",\"vm\":\"vm#0\",\"to\":\"node#0\"");
    // Alone, an instance is judged as it is, and its VM does not run yet.
    run(1, "check", FILES + "btrplace-1.12-instance.json", "--save", saved.toString());
    assertThat(saved).content().contains("\"runningCapacity\",\"restriction\":\"discrete\"");
    run(0, "check", FILES + "btrplace-1.12-instance.json", FILES + "btrplace-1.11-plan.json");
  }

  @Test
  public void aMistypedKeyHidesNoOverload() throws IOException {
    String file = FILES + "mistyped-views.json";
    assertThat(run(2, "check", file).err()).contains("model.view:", "Did you mean \"views\"?");
    assertThat(run(1, "check", edited(file, "\"view\"", "\"views\"")).out()).contains("capacity");
  }

  @Test
  public void resourcesThatLookAlikeGetANotice() throws IOException {
    String file = FILES + "resource-letter-case.json";
    assertThat(run(0, "check", file).err()).contains("\"Mem\" and \"mem\" are two resources");
    assertThat(run(1, "check", edited(file, "Mem", "mem")).err()).isEmpty();
  }

  @Test
  public void anUnknownKeyOfTheRunGetsANotice() throws IOException {
    String run = "\"run\":{\"mdoe\":\"free\",\"option.repair\":\"true\"},\"plan\"";
    assertThat(run(0, "check", edited(FILES + "resource-letter-case.json", "\"plan\"", run)).err())
        .contains("\"mdoe\" of \"run\" is unknown, and ignored; did you mean \"mode\"?")
        .doesNotContain("repair");
  }

  @Test
  public void aQuantifierIsNoTag() {
    assertThat(run(2, "nightly", FILES + "quantifier.yaml", "--check").err())
        .contains("\"!(v:vms)\" for a tag", "Quote it");
  }

  @DataProvider
  Object[][] commands() {
    return new Object[][] {{"check"}, {"interrupt"}};
  }

  @Test(dataProvider = "commands")
  public void anUnknownConstraintIsNotChecked(String command) throws IOException {
    String own = edited(INSTANCE, "Sync", "MyOwn");
    assertThat(run(3, command, own, PLAN).out())
        .contains("holds in part", NOT_CHECKED)
        .doesNotContain("violated");
    JsonNode line = new ObjectMapper().readTree(run(3, command, own, PLAN, "--json").out());
    assertThat(line.get("holds").booleanValue()).isTrue();
    assertThat(line.at("/notChecked/0/constraint").asText()).isEqualTo("MyOwn at constraints[2]");
  }

  @Test
  public void aPostCopyPlanIsJudgedWhole() throws IOException {
    assertThat(run(0, "check", INSTANCE, PLAN).err()).isEmpty();
    assertThat(run(1, "check", INSTANCE, edited(PLAN, "\"end\":36", "\"end\":35")).out())
        .contains("network");
    String preCopy = edited(INSTANCE, "\"postCopy\":true", "\"postCopy\":false");
    assertThat(run(1, "check", preCopy, PLAN).out()).contains("sync").doesNotContain("not checked");
  }

  @Test
  public void aViolationOfTheRestStillCounts() throws IOException {
    assertThat(
            run(1, "check", edited(edited(INSTANCE, "Sync", "MyOwn"), "fence", "ban"), PLAN).out())
        .contains("violated", NOT_CHECKED);
  }

  @Test
  public void aSavedCaseAndAPageSayWhatWasNotChecked() throws IOException {
    Path saved = scratch("case.json");
    Path page = scratch("plan.html");
    run(
        3,
        "check",
        edited(INSTANCE, "Sync", "MyOwn"),
        PLAN,
        "--save",
        saved.toString(),
        "--html",
        page.toString());
    assertThat(run(3, "check", saved.toString()).out()).contains(NOT_CHECKED);
    assertThat(page).content().contains("holds in part", "<code>MyOwn at constraints[2]</code>");
  }

  @Test
  public void anUnknownKeyOfAManifestGetsANotice() throws IOException {
    String manifest = edited("../specs/manifest.json", "\"hash\"", "\"note\":[1],\"hash\"");
    assertThat(run(0, "compat", manifest, manifest).err()).contains("the key \"note\" is unknown");
  }

  @Test
  public void theIndexOfANightHasNoUnknownKey() throws IOException {
    Path index =
        Files.writeString(
            scratch("nightly.json"), "{\"format\": 1, \"sede\": 1, \"campaigns\": [\"a\"]}");
    assertThat(
            run(2, "merge", index.getParent().toString(), "--out", scratch("out").toString()).err())
        .contains("\"sede\" is not a key of nightly.json");
  }
}
