package dev.placecheck.scheduler.faulty.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.scheduler.reference.ReferenceAdapter;
import dev.placecheck.scheduler.reference.internal.PlacementRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class FaultsTest {
  private static final Path EXAMPLES =
      Path.of("../../specs/src/main/resources/dev/placecheck/specs/examples");

  private final List<Fault> faults = new Faults().all();
  private final Map<String, StoredCase> exposing =
      CaseFiles.read(Path.of("src/test/resources/exposing-cases.jsonl")).stream()
          .collect(Collectors.toMap(StoredCase::note, stored -> stored));

  @DataProvider
  public Object[] names() {
    return faults.stream().map(Fault::name).toArray();
  }

  @Test(dataProvider = "names")
  public void failsACaseThatTheCorrectSchedulerPasses(String name) {
    StoredCase stored = exposing.get(name);
    assertThat(label(Map.of("placement", "true"), stored)).isEqualTo(Label.SUCCESS);
    assertThat(label(Map.of("fault", name), stored)).isEqualTo(fault(name).effect());
  }

  /** A variant that allowed or refused everything would be no test of a campaign. */
  @Test(dataProvider = "names")
  public void isRightOnOtherCasesOfBothVerdicts(String name) {
    String constraint = fault(name).constraint();
    boolean isPlacement = PlacementRules.all().containsKey(constraint);
    List<StoredCase> others =
        new ArrayList<>(
            isPlacement ? List.of() : CaseFiles.read(EXAMPLES.resolve(constraint + ".jsonl")));
    // The catalogue's violations of some constraints are all on the boundary that a fault moves.
    CaseFiles.read(
            Path.of(
                "src/test/resources",
                isPlacement ? "plain-placements.jsonl" : "plain-violations.jsonl"))
        .stream()
        .filter(stored -> stored.value().constraints().get(0).name().equals(constraint))
        .forEach(others::add);
    assertThat(others)
        .filteredOn(example -> label(Map.of("fault", name), example) == Label.SUCCESS)
        .extracting(example -> example.expect().holds())
        .contains(true, false);
  }

  @Test
  public void coversEveryCauseAndEffect() {
    assertThat(faults)
        .hasSizeGreaterThanOrEqualTo(30)
        .extracting(Fault::name)
        .containsExactlyInAnyOrderElementsOf(exposing.keySet());
    assertThat(faults).filteredOn(Fault::narrow).hasSizeGreaterThanOrEqualTo(10);
    assertThat(faults).extracting(Fault::cause).contains(FaultCause.values());
    assertThat(faults)
        .extracting(Fault::effect)
        .containsOnly(Label.UNDER_FILTERING, Label.OVER_FILTERING, Label.CRASH);
  }

  @Test
  public void listsTheFaultsWhenOneIsUnknown() {
    assertThatThrownBy(() -> open(Map.of("fault", "spread")))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("unknown fault 'spread'\n")
        .hasMessageContainingAll(exposing.keySet().toArray(String[]::new));
  }

  @Test
  public void isDocumented() throws IOException {
    String page = Files.readString(Path.of("README.md"));
    for (Fault fault : faults) {
      assertThat(page)
          .contains(
              "| `"
                  + fault.name()
                  + "` | "
                  + fault.effect()
                  + " | "
                  + (fault.narrow() ? "yes" : "no")
                  + " |");
    }
  }

  private Fault fault(String name) {
    return faults.stream().filter(fault -> fault.name().equals(name)).findFirst().orElseThrow();
  }

  private static Scheduler open(Map<String, String> options) {
    return new ReferenceAdapter().open(new SchedulerSettings(null, options));
  }

  private static Label label(Map<String, String> options, StoredCase stored) {
    Answer answer =
        open(options)
            .askAll(List.of(Question.of(Mode.PINNED, stored.value(), Duration.ofMinutes(1))))
            .get(0);
    if (answer instanceof Answer.Crashed) {
      return Label.CRASH;
    }
    assertThat(answer).isInstanceOfAny(Answer.Planned.class, Answer.Refused.class);
    boolean allowed = answer instanceof Answer.Planned;
    if (allowed == stored.expect().holds()) {
      return Label.SUCCESS;
    }
    return allowed ? Label.UNDER_FILTERING : Label.OVER_FILTERING;
  }
}
