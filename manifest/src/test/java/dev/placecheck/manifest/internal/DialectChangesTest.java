package dev.placecheck.manifest.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class DialectChangesTest {
  private static final Support BOTH = Support.of(Restriction.DISCRETE, Restriction.CONTINUOUS);
  private static final String SPECS =
      "few(vs <: vms) ::= card(vs) < 3  discrete last(v : vms) ::= hosts(v) = {}";

  private record Declaring(Dialect dialect) implements Scheduler {
    @Override
    public Answer ask(Question question) {
      throw new AssertionError("a manifest needs no answer");
    }
  }

  static Manifest manifest(String specs, Dialect.Builder dialect) {
    return Manifests.of(SpecChangesTest.specs(specs), "mine", new Declaring(dialect.build()));
  }

  private static Dialect.Builder few(Support support) {
    return Dialect.builder().constraint("few", support);
  }

  @DataProvider
  public Object[][] narrowings() {
    String narrowed = "!dialect-narrowed scheduler";
    return new Object[][] {
      {Dialect.builder(), "!constraint-removed few"},
      {few(Support.of(Restriction.DISCRETE)), "!restriction-removed few"},
      {few(BOTH.assumedInitially()), "!dialect-narrowed few"},
      {few(BOTH.limitedTo("card(vs) = 1")), "!dialect-narrowed few"},
      {few(BOTH).actions(EnumSet.complementOf(EnumSet.of(ActionKind.KILL))), narrowed},
      {few(BOTH).actionsAtZero(List.of(ActionKind.KILL)), narrowed},
      {few(BOTH).vmStates(List.of(VmState.READY)), narrowed},
      {few(BOTH).resources(List.of("cpu")), narrowed},
      {few(BOTH).planSize(1, Integer.MAX_VALUE), narrowed},
      {few(BOTH).planSize(0, 5), narrowed},
      {few(BOTH).maxTick(9), narrowed},
      {few(BOTH).maxQuantity(9), narrowed},
    };
  }

  @Test(dataProvider = "narrowings")
  public void narrowingBreaksAndWideningDoesNot(Dialect.Builder narrower, String expected) {
    Manifest wide = manifest(SPECS, few(BOTH));
    Manifest narrow = manifest(SPECS, narrower);
    assertThat(SpecChangesTest.changes(wide, narrow)).containsOnly(expected);
    assertThat(ManifestChange.between(narrow, wide)).isNotEmpty().noneMatch(ManifestChange::breaks);
  }

  @Test
  public void aLimitMayBeRespelt() {
    assertThat(
            ManifestChange.between(
                manifest(SPECS, few(BOTH.limitedTo("card(vs) = 1"))),
                manifest(SPECS.replace("vs", "all"), few(BOTH.limitedTo("(card(all)=1)")))))
        .isEmpty();
  }

  @Test
  public void whatTheSchedulerSupportsNeedsASpec() {
    Manifest manifest =
        manifest(
            SPECS,
            few(BOTH).constraint("LAST", BOTH).constraint("secret", BOTH.limitedTo("x = 1")));
    assertThat(SpecChangesTest.changes(manifest, manifest))
        .containsExactly("!no-spec LAST", "!no-spec secret");
  }

  @Test
  public void aManifestThatLostItsSchedulerDoesNotPass() {
    assertThat(SpecChangesTest.changes(manifest(SPECS, few(BOTH)), SpecChangesTest.manifest(SPECS)))
        .containsExactly("!dialect-narrowed scheduler");
  }

  @Test
  public void aLostEventOfScenariosBreaks() {
    Function<Set<EventKind>, Manifest> playing =
        events ->
            manifest(
                SPECS, few(BOTH).scenarios(new ScenarioSupport(List.of(), null, events, Map.of())));
    Manifest wide = playing.apply(Set.of(EventKind.SUBMIT, EventKind.STOP));
    Manifest narrow = playing.apply(Set.of(EventKind.SUBMIT));
    assertThat(SpecChangesTest.changes(wide, narrow))
        .containsExactly("!dialect-narrowed scheduler");
    assertThat(ManifestChange.between(narrow, wide)).isNotEmpty().noneMatch(ManifestChange::breaks);
  }
}
