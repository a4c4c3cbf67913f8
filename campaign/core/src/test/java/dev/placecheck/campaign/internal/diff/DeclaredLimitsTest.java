package dev.placecheck.campaign.internal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.specs.internal.Catalogue;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** Discrete core rules and directed constraints, as any dialect may declare them. */
public class DeclaredLimitsTest {
  private static final Oracle ORACLE = Catalogue.oracle();
  private static final Support DISCRETE = Support.of(Restriction.DISCRETE);
  private static final Case SWAP =
      new Case(
          Stream.of("N1", "N2")
              .map(id -> new Node(id, NodeState.ONLINE, Map.of("mem", 1L)))
              .toList(),
          List.of(
              new Vm("A", VmState.RUNNING, "N1", Map.of("mem", 1L)),
              new Vm("B", VmState.RUNNING, "N2", Map.of("mem", 1L)),
              new Vm("C", VmState.READY, null, Map.of())),
          List.of(
              Action.of(ActionKind.MIGRATE, "A", "N2", 0, 1),
              Action.of(ActionKind.MIGRATE, "B", "N1", 0, 1)),
          List.of());

  private static Space space() {
    return new Space(
        ORACLE,
        Dialect.builder()
            .constraint("capacity", DISCRETE)
            .constraint("colocation", DISCRETE.directed())
            .build(),
        true);
  }

  private static String refusal(Space space, Case asked) {
    Trial trial = space.oracle().bind(asked, "the case");
    return space.refusal(trial, space.oracle().judge(trial));
  }

  @Test
  public void aDiscreteCoreRuleSeesOnlyTheFinalState() {
    Oracle discrete = space().oracle();
    assertThat(ORACLE.judge(ORACLE.bind(SWAP, "swap")).holds()).isFalse();
    assertThat(discrete.judge(ORACLE.bind(SWAP, "swap")).holds()).isTrue();
    assertThat(
            discrete.judge(ORACLE.bind(SWAP.withPlan(SWAP.plan().subList(0, 1)), "half")).holds())
        .isFalse();
  }

  @Test
  public void aComparisonLeavesOutWhatOnlyOneRestrictionAllows() {
    Space space = space();
    assertThat(refusal(space, SWAP)).isNull();
    space = space.keepingAlike(Set.of("capacity"));
    assertThat(refusal(space, SWAP)).contains("only some sides keep capacity");
  }

  @Test
  public void directedConstraintsFormNoLoop() {
    assertThat(refusal(space(), colocating("AB", "BC", "AC"))).isNull();
    assertThat(refusal(space(), colocating("AB", "BC", "CA"))).contains("depend on itself");
  }

  private static Case colocating(String... pairs) {
    return SWAP.withConstraints(
        Stream.of(pairs)
            .map(
                pair ->
                    new Constraint(
                        "colocation",
                        Restriction.DISCRETE,
                        List.of(pair.substring(0, 1), pair.substring(1))))
            .toList());
  }
}
