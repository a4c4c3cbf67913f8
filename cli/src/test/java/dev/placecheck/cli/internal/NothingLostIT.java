package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.internal.CaseFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.testng.annotations.AfterMethod;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** Runs that are really killed, interrupted, out of space, or in each other's way. */
public class NothingLostIT {
  private static final String FUZZ = "fuzz lonely spread noDelay --seed 7 ";
  private static final String ENDLESS = FUZZ + "--tests 100000000 --resume --out run";
  private PackagedTool tool;
  private final List<Process> started = new ArrayList<>();

  @BeforeMethod
  public void newFolder() throws IOException {
    tool = new PackagedTool();
  }

  @AfterMethod(alwaysRun = true)
  public void endWhatAFailureLeft() {
    started.forEach(Process::destroyForcibly);
  }

  private Process startUntil(String arguments, Callable<Boolean> moment) throws Exception {
    Process run = tool.start(arguments);
    started.add(run);
    PackagedTool.await(() -> moment.call() || !run.isAlive());
    assertThat(run.isAlive()).as(Files.readString(tool.folder.resolve("started.log"))).isTrue();
    return run;
  }

  private List<String> names(String folder) {
    String[] names = tool.folder.resolve(folder).toFile().list();
    return names == null ? List.of() : List.of(names);
  }

  private List<String> cases() {
    return names("run/findings").stream().filter(name -> name.endsWith(".json")).toList();
  }

  private boolean isWriting(String folder) {
    return names(folder).stream().anyMatch(name -> name.endsWith(".tmp"));
  }

  private long mostTests(String run) throws IOException {
    return !tool.has(run + "/report.json")
        ? 0
        : tool.json(run + "/report.json").get("campaigns").findValues("tests").stream()
            .mapToLong(JsonNode::asLong)
            .max()
            .orElseThrow();
  }

  private void assertReadable() throws IOException {
    cases()
        .forEach(
            name ->
                assertThat(CaseFiles.read(tool.folder.resolve("run/findings/" + name))).hasSize(1));
    if (tool.has("run/state.json")) {
      assertThat(RunFolder.read(tool.folder.resolve("run")).job().seed()).isEqualTo(7);
    }
    if (tool.has("run/report.json")) {
      assertThat(tool.json("run/report.json").get("findings").findValuesAsText("case"))
          .allMatch(file -> tool.has("run/" + file));
    }
  }

  private void assertResumesLikeAnUnbrokenRun() throws Exception {
    long counted =
        RunFolder.read(tool.folder.resolve("run")).campaigns().stream()
            .mapToLong(CampaignResult::tests)
            .max()
            .orElseThrow();
    String limit = "--tests " + (counted + 250);
    List<String> before = cases();
    tool.run(1, "fuzz --resume --out run " + limit);
    tool.run(1, FUZZ + limit + " --out unbroken");
    assertThat(tool.results("run")).isEqualTo(tool.results("unbroken"));
    assertThat(cases()).containsAll(before);
  }

  /** A process that nobody has reaped yet still counts as alive, but has no command any more. */
  private static void assertEnd(List<ProcessHandle> processes) throws Exception {
    PackagedTool.await(
        () ->
            processes.stream()
                .noneMatch(each -> each.isAlive() && each.info().command().isPresent()));
  }

  private void killWhen(Callable<Boolean> moment) throws Exception {
    List<String> before = cases();
    Process run = startUntil(ENDLESS, moment);
    List<ProcessHandle> workers = run.descendants().toList();
    assertThat(run.destroyForcibly().waitFor()).isEqualTo(128 + 9);
    assertEnd(workers);
    assertReadable();
    assertThat(cases()).containsAll(before);
  }

  @Test
  public void killedAtManyMoments() throws Exception {
    killWhen(() -> tool.has("run"));
    killWhen(() -> tool.has("run/state.json"));
    killWhen(() -> tool.has("run/findings"));
    killWhen(() -> !cases().isEmpty());
    Random random = new Random(1);
    for (int i = 0; i < 4; i++) {
      long counted = mostTests("run");
      killWhen(() -> mostTests("run") > counted && random.nextInt(200) == 0);
      assertThat(mostTests("run")).isGreaterThan(counted);
    }
    assertResumesLikeAnUnbrokenRun();
  }

  @Test
  public void killedInTheMiddleOfAWrite() throws Exception {
    for (int attempt = 0; attempt < 30 && !isWriting("run"); attempt++) {
      Process run = startUntil(ENDLESS, () -> !cases().isEmpty() && mostTests("run") > 0);
      while (run.isAlive() && !isWriting("run")) {
        Thread.onSpinWait();
      }
      run.destroyForcibly().waitFor();
    }
    assertThat(isWriting("run")).as("a draft was left behind").isTrue();
    assertReadable();
    assertResumesLikeAnUnbrokenRun();
  }

  @Test
  public void outOfSpace() throws Exception {
    // The first state fits in 8 KiB, and one with a few findings does not.
    Shell shell =
        tool.shell(
            "placecheck --version; (ulimit -f 16; placecheck "
                + ENDLESS
                + " || echo \"exit $?\") | cat");
    assertThat(shell.err())
        .contains("cannot write run/state.json", "--resume")
        .doesNotContain("\tat ");
    assertThat(shell.out()).contains("replay:").endsWith("exit 1\n");
    assertThat(isWriting("run")).isFalse();
    assertReadable();
    assertResumesLikeAnUnbrokenRun();
  }

  @Test
  public void aSecondRunIsKeptOutAndCtrlCWritesTheReport() throws Exception {
    Process run = startUntil(ENDLESS, () -> !cases().isEmpty() && mostTests("run") > 0);
    assertThat(tool.run(2, ENDLESS)).contains("another run is using run");
    assertThat(tool.run(2, "fuzz ban --out run")).contains("another run is using run");

    List<ProcessHandle> workers = run.descendants().toList();
    assertThat(tool.shell("kill -s INT -- -" + run.pid()).status()).isZero();
    assertThat(run.waitFor()).isEqualTo(1);
    assertThat(workers).isNotEmpty();
    assertEnd(workers);
    assertThat(tool.has("run/report.html")).isTrue();
    assertThat(tool.json("run/report.json").findValuesAsText("stopped"))
        .containsOnly("interrupted");
    assertThat(Files.readString(tool.folder.resolve("started.log")))
        .contains("it was interrupted")
        .doesNotContain("Exception in");

    assertThat(tool.run(2, "fuzz ban --out run")).contains("results of an earlier run");
    assertThat(tool.run(2, "fuzz lonely spread noDelay --seed 8 --resume --out run"))
        .contains("differ in seed");
    assertResumesLikeAnUnbrokenRun();
  }

  @Test
  public void aKilledNightResumesWithItsOwnSeed() throws Exception {
    Files.writeString(
        tool.folder.resolve("c.yaml"),
        "format: 1\ntests: 2000\ncampaigns:\n- {name: a, constraints: lonely}\n- {name: b, constraints: spread}\n");
    startUntil("nightly c.yaml --out night", () -> tool.has("night/b/state.json"))
        .destroyForcibly()
        .waitFor();
    tool.run(1, "nightly c.yaml --out night --resume");
    tool.run(
        1, "nightly c.yaml --out unbroken --seed " + tool.json("night/nightly.json").get("seed"));
    assertThat(tool.results("night/a")).isEqualTo(tool.results("unbroken/a"));
    assertThat(tool.results("night/b")).isEqualTo(tool.results("unbroken/b"));
  }
}
