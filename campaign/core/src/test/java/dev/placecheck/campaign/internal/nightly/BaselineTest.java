package dev.placecheck.campaign.internal.nightly;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.campaign.internal.Campaigns;
import dev.placecheck.campaign.internal.check.Conclusion;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.run.Run;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** BtrPlace's real defects in {@code lonely}, against a baseline. */
public class BaselineTest {
  private static final Setup SETUP = Setup.of("btrplace", Map.of(), Mode.PINNED);
  private static final String HARMLESS =
      "{\"format\": 1, \"nodes\": [{\"id\": \"N1\", \"state\": \"online\"}], \"vms\": [], \"plan\": [], \"constraints\": []}";

  private Scheduler scheduler;
  private Examiner examiner;
  private RunResult failing;
  private RunResult empty;
  private Path root;
  private Baseline baseline;
  private String id;

  @BeforeClass
  public void fuzz() {
    scheduler = Schedulers.inThisJvm(SETUP.choice());
    examiner = SETUP.examiner(SETUP.specs().oracle(), scheduler);
    failing = run("lonely", 100);
    empty = run("lonely", 0);
    id =
        failing.findings().stream()
            .map(Finding::diagnosis)
            .filter(diagnosis -> diagnosis.label() == Label.UNDER_FILTERING)
            .findFirst()
            .orElseThrow()
            .id();
  }

  @AfterClass
  public void closeScheduler() {
    scheduler.close();
  }

  @BeforeMethod
  public void newBaseline() throws IOException {
    root = Files.createTempDirectory(Path.of("target"), "baseline");
    baseline = Baseline.of(root, SETUP, null);
  }

  private RunResult run(String constraint, long tests) {
    Job job =
        Job.of(
            SETUP,
            List.of(constraint),
            FuzzSettings.defaults(),
            7,
            RunLimits.of(tests, null, null, false));
    return new Run(examiner, job).execute(1);
  }

  private Comparison compare(RunResult result) {
    return baseline.replay(Campaigns.silent(examiner), result.job()).compare(result);
  }

  private void acceptAll() {
    Set<String> ids =
        failing.findings().stream().map(finding -> finding.diagnosis().id()).collect(toSet());
    baseline.accept(compare(failing), ids, "because", null);
  }

  private Status statusIn(Comparison comparison) {
    return comparison.findings().stream()
        .filter(each -> each.finding().diagnosis().id().equals(id))
        .findFirst()
        .orElseThrow()
        .status();
  }

  private Path savedCase() {
    return baseline.folder().resolve("cases/" + id + ".json");
  }

  private void edit(Path file, String old, String replacement) throws IOException {
    assertThat(file).content().contains(old);
    Files.writeString(file, Files.readString(file).replace(old, replacement));
  }

  @Test
  public void comparingWritesNothingAndRecordingAcceptsNothing() {
    Comparison first = compare(failing);
    assertThat(root).isEmptyDirectory();
    baseline.record(first);
    assertThat(compare(empty).alarming()).hasSameSizeAs(failing.findings());
    acceptAll();
    assertThat(compare(failing).conclusion()).isEqualTo(Conclusion.NOTHING_FOUND);
  }

  @Test
  public void aFindingWaitsFromTheNightAfterItWasFirstSeen() {
    Comparison first = compare(failing);
    Instant started = first.replays().started();
    baseline.record(first);
    assertThat(baseline.compare(failing, first.replays()).tonight().waiting()).isZero();
    Comparison second = compare(empty);
    baseline.record(second);
    assertThat(second.tonight().waiting()).isEqualTo(failing.findings().size());
    acceptAll();
    assertThat(baseline.findings().values())
        .extracting(SavedFinding::firstSeen)
        .containsOnly(started);
  }

  @Test
  public void aFindingThatTheRunMissesIsNotFixed() {
    acceptAll();
    Comparison missed = compare(empty);
    assertThat(statusIn(missed)).isEqualTo(Status.KNOWN);
    assertThat(missed.fixed()).isEmpty();

    Comparison unreplayed = baseline.compare(empty, null);
    assertThat(unreplayed.fixed()).isEmpty();
    assertThat(unreplayed.notReplayed()).isEqualTo(failing.findings().size());
  }

  @Test
  public void aPassingCaseIsFixedAndThenBackUntilAccepted() throws IOException {
    acceptAll();
    Files.writeString(savedCase(), HARMLESS);
    Comparison fixed = compare(empty);
    assertThat(fixed.fixed()).extracting(SavedFinding::id).containsExactly(id);
    baseline.record(fixed);
    assertThat(compare(empty).fixed()).isEmpty();

    baseline.record(compare(failing));
    assertThat(statusIn(compare(empty))).isEqualTo(Status.BACK);
    assertThat(baseline.findings().get(id).reason()).isEqualTo("because");
  }

  @Test
  public void anIdHidesNoFailureOnceItsOwnCasePasses() throws IOException {
    acceptAll();
    Files.writeString(savedCase(), HARMLESS);
    Comparison comparison = compare(failing);
    assertThat(statusIn(comparison)).isEqualTo(Status.NEW);
    assertThat(comparison.fixed()).isEmpty();
  }

  @Test
  public void aPassOfAnOlderCaseFixesNothing() throws IOException {
    acceptAll();
    String real = Files.readString(savedCase());
    Files.writeString(savedCase(), HARMLESS);
    Replays stale = compare(empty).replays();
    Files.writeString(savedCase(), real);
    assertThat(baseline.compare(empty, stale).fixed()).isEmpty();
  }

  @Test
  public void aFindingStaysKnownUnderAnotherIdUnlessItFailsOtherwise() throws IOException {
    acceptAll();
    Files.move(savedCase(), savedCase().resolveSibling("older.json"));
    edit(baseline.folder().resolve("findings.json"), id, "older");
    assertThat(statusIn(compare(failing))).isEqualTo(Status.KNOWN);

    edit(baseline.folder().resolve("findings.json"), "\"under-filtering\"", "\"crash\"");
    assertThat(statusIn(compare(empty))).isEqualTo(Status.NEW);
    assertThat(compare(empty).fixed()).isEmpty();
  }

  @Test
  public void aCaseThatCannotBeAskedIsInconclusive() throws IOException {
    acceptAll();
    edit(savedCase(), "\"lonely\"", "\"withdrawn\"");
    Comparison comparison = compare(failing);
    assertThat(comparison.unanswered())
        .singleElement()
        .extracting(Replay::detail)
        .asString()
        .contains("withdrawn");
    assertThat(comparison.conclusion()).isEqualTo(Conclusion.INCONCLUSIVE);
  }

  @Test
  public void otherSchedulersModesAndCampaignsAreKeptApart() throws IOException {
    acceptAll();
    for (Setup other :
        List.of(
            Setup.of("reference", Map.of(), Mode.PINNED),
            Setup.of("btrplace", Map.of("repair", "true"), Mode.PINNED),
            Setup.of("btrplace", Map.of(), Mode.FREE))) {
      assertThat(Baseline.of(root, other, null).findings()).isEmpty();
    }
    assertThat(
            Baseline.of(root, Setup.of("BtrPlace@1.9.2", Map.of(), Mode.PINNED), null).findings())
        .containsKey(id);

    Files.writeString(savedCase(), HARMLESS);
    Comparison ofBan = compare(run("ban", 0));
    assertThat(ofBan.replays().all()).isEmpty();
    assertThat(ofBan.trend()).hasSize(1);
    assertThat(compare(empty).trend()).hasSize(2);
  }

  @Test
  public void aRunIsOneNightHoweverOftenItIsRecorded() {
    Comparison comparison = compare(failing);
    baseline.record(comparison);
    baseline.record(comparison);
    baseline.accept(comparison, Set.of(id), null, null);
    assertThat(baseline.nights())
        .extracting(Night::fresh)
        .containsExactly(failing.findings().size());
  }

  @Test
  public void resultsThatHadNoBaselineAreOneNightToo() {
    Path results = root.resolve("results");
    try (RunFolder folder = RunFolder.unused(results)) {
      folder.save(failing);
    }
    for (int i = 0; i < 2; i++) {
      baseline.accept(
          baseline.compare(RunFolder.read(results), Replays.of(results, SETUP)),
          Set.of(id),
          null,
          null);
    }
    assertThat(baseline.nights()).hasSize(1);
    assertThat(baseline.findings().get(id).status()).isEqualTo(Status.KNOWN);
  }

  @Test
  public void writersAtTheSameTimeLoseNothing() {
    Comparison comparison = compare(failing);
    CompletableFuture.allOf(
            IntStream.range(0, 4)
                .mapToObj(
                    day ->
                        baseline.compare(
                            failing, new Replays("", Instant.EPOCH.plusSeconds(day), List.of())))
                .map(
                    night ->
                        CompletableFuture.runAsync(
                            () -> baseline.record(night), task -> new Thread(task).start()))
                .toArray(CompletableFuture<?>[]::new))
        .join();
    assertThat(baseline.nights()).hasSize(4);
    assertThat(baseline.findings()).hasSameSizeAs(comparison.findings());
  }

  @Test
  public void aDamagedBaselineIsRefusedBeforeTheRun() throws IOException {
    acceptAll();
    Files.delete(savedCase());
    assertThatThrownBy(() -> Baseline.of(root, SETUP, null))
        .hasMessageContaining(id + ".json is missing");
    edit(baseline.folder().resolve("findings.json"), id, "../outside");
    assertThatThrownBy(() -> Baseline.of(root, SETUP, null))
        .hasMessageContaining("is not the id of a finding");
    edit(baseline.folder().resolve("findings.json"), "\"reason\"", "\"raeson\"");
    assertThatThrownBy(() -> Baseline.of(root, SETUP, null))
        .hasMessageContainingAll("findings.json:7:7: ", "\"reason\"");
    assertThatThrownBy(() -> Baseline.of(root, SETUP, "../up"))
        .hasMessageContaining("cannot name a folder");
  }
}
