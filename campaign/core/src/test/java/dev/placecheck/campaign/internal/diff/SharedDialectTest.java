package dev.placecheck.campaign.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.generate.Generator;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.specs.internal.Catalogue;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.testng.annotations.Test;

public class SharedDialectTest {
  private static final Support BOTH = Support.of(Restriction.DISCRETE, Restriction.CONTINUOUS);
  private static final Support DISCRETE = Support.of(Restriction.DISCRETE);

  private static SharedDialect shared(Dialect.Builder a, Dialect.Builder b) {
    return SharedDialect.of(
        new TreeMap<>(Map.of("a", a.build(), "b", b.build())), Mode.PINNED, "capacity"::equals);
  }

  @Test
  public void theStricterLimitWins() {
    Dialect dialect =
        shared(
                Dialect.builder()
                    .maxTick(10)
                    .planSize(1, 9)
                    .actionsAtZero(List.of(ActionKind.KILL))
                    .resources(List.of("cpu", "mem")),
                Dialect.builder()
                    .maxQuantity(7)
                    .planSize(0, 2)
                    .actions(List.of(ActionKind.KILL))
                    .vmStates(List.of(VmState.READY)))
            .dialect();
    assertThat(dialect)
        .usingRecursiveComparison()
        .isEqualTo(
            Dialect.builder()
                .maxTick(10)
                .maxQuantity(7)
                .planSize(1, 2)
                .actions(List.of(ActionKind.KILL))
                .actionsAtZero(List.of(ActionKind.KILL))
                .vmStates(List.of(VmState.READY))
                .resources(List.of("cpu", "mem"))
                .build());
  }

  @Test
  public void noCommonResourceIsNotAnyResource() {
    assertThat(
            shared(
                    Dialect.builder().resources(List.of("cpu")),
                    Dialect.builder().resources(List.of("mem")))
                .dialect()
                .maxQuantity())
        .isZero();
  }

  @Test
  public void aConstraintKeepsTheConditionsOfEverySide() {
    Dialect dialect =
        shared(
                Dialect.builder().constraint("spread", BOTH.limitedTo("card(vs) > 1 // why")),
                Dialect.builder()
                    .constraint("SPREAD", DISCRETE.assumedInitially().limitedTo("card(vs) < 3")))
            .dialect();
    Support support = dialect.constraints().get("spread");
    assertThat(support.restrictions()).containsExactly(Restriction.DISCRETE);
    assertThat(support.isAssumedInitially()).isTrue();
    assertThat(
            new Generator(
                    new Space(Catalogue.oracle(), dialect, true),
                    "spread",
                    FuzzSettings.defaults(),
                    1)
                .block(0)
                .samples())
        .isNotEmpty()
        .allMatch(sample -> sample.trial().uses().get(0).arguments().get(0).members().size() == 2);
  }

  @Test
  public void whatCannotBeAskedOfAllIsLeftOutWithItsReason() {
    SharedDialect shared =
        shared(
            Dialect.builder()
                .actions(List.of(ActionKind.MIGRATE))
                .constraint("ban", BOTH)
                .constraint("fence", DISCRETE)
                .constraint("preserve", DISCRETE.allocating()),
            Dialect.builder()
                .constraint("fence", Support.of(Restriction.CONTINUOUS))
                .constraint("preserve", DISCRETE.allocating()));
    assertThat(shared.dialect().constraints()).isEmpty();
    assertThat(shared.leftOut())
        .containsExactly(
            Omission.of("ban", Omission.Reason.UNSUPPORTED, List.of("b")),
            Omission.of("fence", Omission.Reason.NO_SHARED_RESTRICTION, List.of()),
            Omission.of("preserve", Omission.Reason.UNLIKE_ALLOCATIONS, List.of("a")));
  }

  @Test
  public void dialectsWithNoCommonCaseAreBadInput() {
    assertThatThrownBy(
            () -> shared(Dialect.builder().planSize(1, 1), Dialect.builder().planSize(2, 3)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no size of plan");
  }

  @Test
  public void aRestrictionThatOneSideLacksIsNamed() {
    SharedDialect shared =
        shared(
            Dialect.builder()
                .constraint("ban", Support.of(Restriction.DISCRETE, Restriction.CONTINUOUS)),
            Dialect.builder().constraint("ban", DISCRETE));
    assertThat(shared.leftOut())
        .containsExactly(Omission.of("continuous ban", Omission.Reason.UNSUPPORTED, List.of("b")));
  }

  @Test
  public void onlyCommonAttributesAreSharedAndWhatAnySideLacksIsLacking() {
    Dialect dialect =
        shared(
                Dialect.builder().attributes(List.of("vms.x", "vms.y")).lacking("vms.x.f", "old"),
                Dialect.builder()
                    .attributes(List.of("vms.x"))
                    .lacking("vms.x.f", "off")
                    .lacking("vms.x.g", "new"))
            .dialect();

    assertThat(dialect.attributes().orElseThrow()).containsExactly("vms.x");
    assertThat(dialect.lacking())
        .isEqualTo(Map.of("vms.x.f", "a: old; b: off", "vms.x.g", "b: new"));
  }

  @Test
  public void aCoreRuleOfUnlikeRestrictionsIsComparedWhereTheyAgree() {
    SharedDialect shared =
        shared(
            Dialect.builder().constraint("capacity", DISCRETE),
            Dialect.builder().constraint("capacity", Support.of(Restriction.CONTINUOUS)));
    Space space = new Space(Catalogue.oracle(), shared.dialect(), true);
    space = space.keepingAlike(shared.unlikeRules());
    List<Sample> samples =
        new Generator(space, "capacity", FuzzSettings.defaults(), 1).block(1).samples();
    assertThat(samples).extracting(Sample::holds).contains(true, false);
    Oracle continuous = Catalogue.oracle();
    assertThat(samples)
        .allMatch(sample -> sample.holds() == continuous.judge(sample.trial()).holds());
  }
}
