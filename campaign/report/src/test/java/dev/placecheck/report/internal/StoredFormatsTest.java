package dev.placecheck.report.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.campaign.internal.diff.Reply;
import dev.placecheck.campaign.internal.explain.Timeline;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Remedy;
import dev.placecheck.campaign.internal.nightly.Baseline;
import dev.placecheck.campaign.internal.nightly.Comparison;
import dev.placecheck.campaign.internal.nightly.Replay;
import dev.placecheck.campaign.internal.nightly.Replays;
import dev.placecheck.campaign.internal.nightly.Status;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.run.StopReason;
import dev.placecheck.campaign.internal.store.NightFolder;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.campaign.internal.store.StateJson;
import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.internal.Remark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** Files that release 1.0 wrote must keep opening. Their README says how each was made. */
public class StoredFormatsTest {
  private static final Path SAMPLES = Path.of("../core/src/test/resources/stored/format-1");
  private static final Path RESULTS = SAMPLES.resolve("results");

  private static Comparison stored() {
    RunResult result = RunFolder.read(RESULTS);
    return Baseline.of(SAMPLES.resolve("baseline"), result.job().setup(), null)
        .compare(result, Replays.in(RESULTS).orElseThrow());
  }

  @Test
  public void theStateTheReplaysAndTheBaselineOpen() {
    Comparison comparison = stored();
    assertThat(comparison.result().tests()).isEqualTo(30);
    assertThat(comparison.replays().all())
        .extracting(Replay::result)
        .containsOnly(Replay.Result.FAILS);
    assertThat(comparison.findings())
        .extracting(Comparison.Rated::status)
        .containsOnly(Status.KNOWN);
    assertThat(comparison.findings()).extracting(Comparison.Rated::reason).containsOnly("reported");
    assertThat(comparison.trend()).hasSize(2);
  }

  @Test
  public void theReportKeepsEveryKeyAndValue() throws IOException {
    ObjectMapper json = new ObjectMapper();
    assertContains(
        json.readTree(ReportJson.write(new Results(stored().result(), stored(), RESULTS))),
        json.readTree(RESULTS.resolve("report.json").toFile()),
        "");
  }

  private static void assertContains(JsonNode now, JsonNode then, String place) {
    if (then.isObject()) {
      then.properties()
          .forEach(
              member ->
                  assertContains(
                      now.path(member.getKey()), member.getValue(), place + "/" + member.getKey()));
    } else if (then.isArray()) {
      assertThat(now).as(place).hasSameSizeAs(then);
      IntStream.range(0, then.size())
          .forEach(i -> assertContains(now.path(i), then.get(i), place + "/" + i));
    } else {
      assertThat(now.toString()).as(place).isEqualTo(then.toString());
    }
  }

  @Test
  public void theIndexOfANightOpens() {
    assertThat(NightFolder.runsIn(SAMPLES)).containsExactly("results");
  }

  @Test
  public void aNewerOrDamagedStateIsRefused() throws IOException {
    String state = Files.readString(RESULTS.resolve(RunFolder.STATE));
    Map.of(
            state.replaceFirst("\"format\":1", "\"format\":99"),
            "Use a newer placecheck",
            state.substring(0, state.length() / 2),
            "is damaged",
            state.replaceFirst("\"labels\":\\{[^}]*}", "\"labels\":null"),
            "is damaged",
            "",
            "is damaged")
        .forEach(
            (text, message) ->
                assertThatThrownBy(() -> StateJson.parse(text.getBytes(UTF_8), "state"))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(message));
  }

  /** The state spells these constants by their names, so none may be renamed or removed. */
  @Test
  public void theStoredWordsStay() {
    Map.<Class<? extends Enum<?>>, String>of(
            Cause.class,
                "INITIAL_VIOLATION UNEXPECTED_ARGUMENTS DISCRETE_FILTERING SYNCHRONISATION ACTION_SEMANTICS INITIAL_STATE MISSING_DEPENDENCY UNKNOWN",
            Diagnosis.Standing.class, "MINIMAL UNFINISHED UNSHRUNK FLAKY ORDINARY",
            StopReason.class,
                "TESTS FAILURES TIME TIME_WHILE_WAITING NO_MORE_CASES TIMEOUTS INTERRUPTED",
            Timeline.Look.class,
                "RUNNING SLEEPING ARRIVING LEAVING NODE_CHANGING NODE_OFFLINE OTHER",
            Remedy.class,
                "FULL_ARGUMENTS NO_SLEEPERS NAMED_VMS_MIGRATE ONLY_MIGRATIONS ACTIONS_APART NO_NODE_STAYS_OFF NO_ZEROS",
            Remark.Kind.class, "DEPENDS_ON_PINNING NEEDS_ADDED",
            Reply.Stance.class, "ACCEPTS REFUSES INVALID_PLAN CRASHES TIMES_OUT UNSUPPORTED",
            Reply.Judgement.class, "RIGHT WRONG UNKNOWN",
            Omission.Reason.class,
                "UNSUPPORTED NO_SPEC NO_SUCH_FORM RULED_OUT NO_SHARED_RESTRICTION UNLIKE_ALLOCATIONS")
        .forEach(
            (type, words) ->
                assertThat(Arrays.stream(type.getEnumConstants()).map(Enum::name))
                    .contains(words.split(" ")));
  }
}
