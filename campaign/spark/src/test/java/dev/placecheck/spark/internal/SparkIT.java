package dev.placecheck.spark.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** Needs the packaged command line: build it first. */
public class SparkIT {
  private static final String TOOL =
      Path.of("../../cli/target/placecheck/bin/placecheck").toAbsolutePath().normalize().toString();
  private static final String FUZZ = "fuzz lonely spread noDelay --seed 7 --tests 1000";

  private static final String SECOND_TRY = "Starting task 0.1 ";

  private Path folder;
  private LoopbackCluster cluster;

  @BeforeClass
  public void startCluster() throws Exception {
    folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "cluster");
    cluster = new LoopbackCluster(folder);
    cluster.start();
  }

  @AfterClass(alwaysRun = true)
  public void stopCluster() {
    cluster.close();
  }

  private Process submit(String name, String arguments) throws IOException {
    return cluster.submit(
        name,
        Stream.concat(Stream.of("--placecheck", TOOL), Stream.of(arguments.split(" ")))
            .toArray(String[]::new));
  }

  private String expect(int code, String name, Process process) throws Exception {
    LoopbackCluster.await(() -> !process.isAlive());
    assertThat(process.exitValue()).as(cluster.log(name)).isEqualTo(code);
    return cluster.log(name);
  }

  private void assertLikeOneMachine(String run) throws Exception {
    if (!Files.exists(folder.resolve("single"))) {
      expect(
          1,
          "single",
          cluster.launch("single", List.of(TOOL), (FUZZ + " --threads 1 --out single").split(" ")));
    }
    assertThat(countsAndFindings(run)).isEqualTo(countsAndFindings("single"));
  }

  private List<JsonNode> countsAndFindings(String run) throws IOException {
    JsonNode report = new ObjectMapper().readTree(folder.resolve(run + "/report.json").toFile());
    report
        .findParents("holds")
        .forEach(campaign -> ((ObjectNode) campaign).without(List.of("time", "seconds")));
    report
        .get("findings")
        .forEach(finding -> ((ObjectNode) finding).without(List.of("status", "reason", "link")));
    return List.of(report.get("campaigns"), report.get("findings"));
  }

  private static boolean runsAShard(Process worker) {
    return worker
        .descendants()
        .anyMatch(child -> child.info().commandLine().orElse("").contains("internal.Main fuzz"));
  }

  @Test(priority = 1)
  public void aKilledWorkerChangesNoResult() throws Exception {
    Process driver = submit("killed", "--tasks 5 --out killed " + FUZZ);
    Process victim = cluster.workers.get(0);
    LoopbackCluster.await(() -> runsAShard(victim) || !driver.isAlive());
    List<ProcessHandle> orphans = victim.descendants().toList();
    victim.destroyForcibly();

    assertThat(expect(1, "killed", driver))
        .contains("Lost executor", SECOND_TRY, "shard 5/5 is done");
    assertLikeOneMachine("killed");
    LoopbackCluster.await(
        () ->
            orphans.stream()
                .noneMatch(each -> each.isAlive() && each.info().command().isPresent()));
  }

  @Test
  public void aKilledDriverResumesANight() throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("c.yaml"),
            "{format: 1, seed: 7, tests: 1000, campaigns: [{constraints: [lonely, spread, noDelay]}]}");
    String arguments = "--tasks 3 --out night --baseline known --record nightly " + file;
    Process driver = submit("first", arguments);
    LoopbackCluster.await(
        () -> Files.exists(folder.resolve("night/shards/1")) || !driver.isAlive());
    driver.destroyForcibly().waitFor();

    assertThat(expect(2, "used", submit("used", arguments))).contains("Add --resume");
    assertThat(expect(1, "second", submit("second", "--resume " + arguments)))
        .contains("shard 3/3 is done")
        .doesNotContain("shard 1/3 is done");
    assertThat(folder.resolve("known/btrplace/pinned/nights.json")).exists();
    assertThat(cluster.log("second")).contains(" new, 0 back again, 0 known");
    assertLikeOneMachine("night/btrplace");
  }

  @Test
  public void badInputIsNotTriedAgain() throws Exception {
    assertThat(expect(2, "typo", submit("typo", "--tasks 2 --out typo fuzz lonley --seed 1")))
        .contains("lonley")
        .doesNotContain(SECOND_TRY);
    assertThat(expect(2, "flag", submit("flag", "--tasks 2 --out flag fuzz --shard 1/2")))
        .contains("--shard cannot follow fuzz");
  }
}
