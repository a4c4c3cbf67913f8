package dev.placecheck.fuzzer.internal.exhaustive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Range;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.specs.internal.Catalogue;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class EnumerationTest {
  private static final Oracle ORACLE = Catalogue.oracle();
  private static final Space WHOLE = Space.wholeModel(ORACLE);

  private static Space space(Consumer<Dialect.Builder> limits) {
    Dialect.Builder dialect = Dialect.builder();
    WHOLE.dialect().constraints().forEach(dialect::constraint);
    limits.accept(dialect);
    return new Space(ORACLE, dialect.build(), true);
  }

  private static Space withActions(int most) {
    return space(dialect -> dialect.planSize(0, most));
  }

  private static FuzzSettings.Builder upTo(int vms, int nodes) {
    FuzzSettings.Builder settings = new FuzzSettings.Builder();
    settings.vms = Range.exactly(vms);
    settings.nodes = Range.exactly(nodes);
    return settings;
  }

  private static List<Sample> all(Enumeration enumeration) {
    return LongStream.rangeClosed(0, enumeration.expectedCount() / Block.SIZE + 1)
        .mapToObj(enumeration::block)
        .flatMap(block -> block.samples().stream())
        .toList();
  }

  private static void agrees(
      Space space, String name, FuzzSettings.Builder settings, Consumer<BruteForce> values) {
    Enumeration enumeration = new Enumeration(space, name, settings.build());
    BruteForce bruteForce =
        new BruteForce(enumeration.subject(), enumeration.scope().contains("from 0 or 1"));
    values.accept(bruteForce);
    List<String> expected =
        bruteForce.classes((int) settings.vms.max(), (int) settings.nodes.max()).stream()
            .sorted()
            .toList();
    List<String> listed =
        all(enumeration).stream()
            .map(sample -> BruteForce.classOf(sample.trial()))
            .sorted()
            .toList();
    assertThat(enumeration.expectedCount()).isEqualTo(expected.size()).isGreaterThan(10);
    assertThat(listed).isEqualTo(expected);
  }

  @DataProvider
  public Object[][] scopes() {
    return new Object[][] {
      {"offline", 0, 3, 2},
      {"root", 2, 2, 1},
      {"seq", 2, 1, 2},
      {"among", 1, 2, 0},
      {"split", 2, 1, 0},
      {"noDelay", 1, 2, 2},
      {"precedence", 2, 1, 1},
      {"noVMsOnOfflineNodes", 1, 2, 2},
      {"toRunning", 2, 1, 2}
    };
  }

  @Test(dataProvider = "scopes")
  public void listsWhatBruteForceFindsOnceEach(String name, int vms, int nodes, int actions) {
    agrees(withActions(actions), name, upTo(vms, nodes), bruteForce -> {});
  }

  @Test
  public void agreesOnThreeLikeActions() {
    Space space =
        space(
            dialect ->
                dialect
                    .vmStates(Set.of(VmState.INIT))
                    .actions(Set.of(ActionKind.FORGE))
                    .planSize(3, 3));
    agrees(space, "ready", upTo(3, 1), bruteForce -> {});
  }

  @Test
  public void agreesOnLiftedCapacitiesAndAllocations() {
    agrees(
        WHOLE,
        "overbook",
        upTo(1, 1),
        bruteForce -> {
          bruteForce.numbers = List.of(99L, 100L, 101L, 200L);
          bruteForce.demands = List.of(1L, 2L);
          bruteForce.capacities = List.of(NodeSetup.UNLIMITED, 1L);
        });
  }

  @Test
  public void agreesInsideADialect() {
    Space space =
        space(
            dialect ->
                dialect
                    .vmStates(Set.of(VmState.RUNNING))
                    .planSize(1, 2)
                    .actions(Set.of(ActionKind.KILL, ActionKind.MIGRATE))
                    .actionsAtZero(Set.of(ActionKind.KILL))
                    .constraint(
                        "ban",
                        Support.of(Restriction.CONTINUOUS)
                            .assumedInitially()
                            .limitedTo("card(ns) = 1")));
    agrees(space, "ban", upTo(2, 2), bruteForce -> {});
  }

  @Test
  public void agreesWhereTheSchedulerChoosesAllocations() {
    Space space =
        space(
            dialect ->
                dialect
                    .actions(EnumSet.complementOf(EnumSet.of(ActionKind.ALLOCATE)))
                    .constraint("preserve", Support.of(Restriction.DISCRETE).allocating()));
    agrees(
        space,
        "preserve",
        upTo(1, 1),
        bruteForce -> {
          bruteForce.numbers = List.of(0L, 1L, 2L);
          bruteForce.demands = List.of(1L, 2L);
          bruteForce.capacities = List.of(NodeSetup.UNLIMITED);
        });
  }

  @Test
  public void agreesUnderAssumptionsOnStatesAndOnTiming() {
    for (String assumption :
        List.of(
            "card({v . v : vs, vmState(v) = booting}) <= 1",
            "!(v, w : vs) !(a : actions(v)) !(b : actions(w)) ~before(a, b)")) {
      FuzzSettings.Builder settings = upTo(2, 1);
      settings.restriction = Restriction.DISCRETE;
      settings.assumption = assumption;
      agrees(
          space(dialect -> dialect.planSize(0, 2).vmStates(Set.of(VmState.READY))),
          "lonely",
          settings,
          bruteForce -> {});
    }
  }

  /** Intervals can be ordered in 1, 1, 13, 409 and 23,917 ways, and like VMs divide that. */
  @Test
  public void countsTheOrderingsOfLikeActionsByBurnsidesLemma() {
    Space space =
        space(
            dialect ->
                dialect
                    .vmStates(Set.of(VmState.INIT))
                    .actions(Set.of(ActionKind.FORGE))
                    .planSize(4, 4));
    long orderings = (23_917 + 6 * 409 + 3 * 13 + 8 * 13 + 6) / 24;
    assertThat(new Enumeration(space, "toReady", upTo(4, 1).build()).expectedCount())
        .isEqualTo(2 * orderings);
  }

  @Test
  public void blocksAreTheSameInAnyOrderOnAnyThread() {
    Enumeration enumeration = new Enumeration(withActions(3), "lonely", FuzzSettings.defaults());
    List<Long> numbers =
        new Random(1).longs(40, 0, enumeration.expectedCount() / Block.SIZE).boxed().toList();
    Map<Long, List<Sample>> inOrder = new TreeMap<>();
    numbers.stream()
        .sorted()
        .forEach(number -> inOrder.put(number, enumeration.block(number).samples()));
    numbers.parallelStream()
        .forEach(
            number ->
                assertThat(enumeration.block(number).samples())
                    .hasSize(Block.SIZE)
                    .isEqualTo(inOrder.get(number)));
    assertThat(enumeration.block(Long.MAX_VALUE).samples()).isEmpty();
  }

  @Test
  public void statesItsBounds() {
    assertThat(new Enumeration(WHOLE, "overbook", upTo(1, 1).build()).scope())
        .isEqualTo(
            """
        up to 1 VM × 1 node and 2 actions, in every order of starts and ends, on consecutive ticks from 0;
        cpu demands 1..2, capacities 1 or unlimited; at most one allocation, which takes time; \
        percent in 0..2, 99..101, 200""");
  }

  @Test
  public void refusesWhatItCannotCountOrHonour() {
    for (FuzzSettings.Builder settings : List.of(upTo(4, 4), upTo(100_000, 2))) {
      assertThatThrownBy(() -> new Enumeration(WHOLE, "spread", settings.build()))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("too many to count\nAsk for fewer");
    }
    FuzzSettings.Builder mixed = upTo(1, 1);
    mixed.mix = 2;
    assertThatThrownBy(() -> new Enumeration(WHOLE, "spread", mixed.build()))
        .hasMessageContaining("several constraints");
  }
}
