package dev.placecheck.oracle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.internal.execution.DeclaredPlan;
import dev.placecheck.oracle.internal.execution.Effort;
import dev.placecheck.oracle.internal.execution.LateActions;
import dev.placecheck.oracle.internal.execution.MissingDependency;
import dev.placecheck.oracle.internal.execution.StateCount;
import dev.placecheck.oracle.internal.execution.StoppedStates;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** Plans on which brute force would never end. */
public class LargePlansTest {
  private static final Effort EFFORT = new Effort(Effort.DEFAULT_BUDGET, 1);
  private static final Oracle CAPACITY =
      Oracles.of("fits ::= !(n : nodes) usage(active(n), \"cpu\") <= capa(n, \"cpu\")");

  /** No bounds are known for a list, so every state has to be visited. */
  private static final String OPAQUE = "card([v . v : active(n)])";

  @Test
  public void provesASwapOfEightyVmsSafe() {
    LateActions late = LateActions.explore(CAPACITY, swap(CAPACITY, 40, 40, true), EFFORT);
    assertThat(late.holds()).isTrue();
    assertThat(late.sampled()).isEmpty();
    assertThat(late.visited()).isLessThan(500);
  }

  @Test
  public void namesEveryEdgeThatIsNeeded() {
    DeclaredPlan plan = swap(CAPACITY, 4, 4, false);
    MissingDependency missing = LateActions.explore(CAPACITY, plan, EFFORT).missing().get(0);
    assertThat(missing.execution()).hasSize(1);
    assertThat(missing.shortest()).isTrue();
    assertThat(missing.mended()).isTrue();
    assertThat(LateActions.explore(CAPACITY, plan.plus(missing.edges()), EFFORT).holds()).isTrue();
    assertThat(
            LateActions.explore(
                    CAPACITY, plan.plus(missing.edges().subList(1, missing.edges().size())), EFFORT)
                .holds())
        .isFalse();
  }

  @Test
  public void saysThatASampleIsPartial() {
    Oracle oracle = Oracles.of("fits ::= !(n : nodes) " + OPAQUE + " <= capa(n, \"cpu\")");
    LateActions late = LateActions.explore(oracle, swap(oracle, 30, 30, true), new Effort(100, 1));
    assertThat(late.holds()).isTrue();
    assertThat(late.sampled()).isEqualTo(oracle.coreRules());
  }

  @Test
  public void samplesRepeatablyPastTheBudget() {
    Oracle oracle = Oracles.of("fits ::= !(n : nodes) " + OPAQUE + " <= capa(n, \"cpu\")");
    DeclaredPlan plan = swap(oracle, 30, 50, false);
    LateActions late = LateActions.explore(oracle, plan, new Effort(1, 7));
    assertThat(late.missing()).singleElement().matches(missing -> !missing.shortest());
    assertThat(LateActions.explore(oracle, plan, new Effort(1, 7))).isEqualTo(late);
  }

  @Test
  public void countsStoppedStatesWithoutListingThem() {
    assertThat(new StoppedStates(swap(CAPACITY, 100, 100, false), EFFORT).count())
        .isEqualTo(new StateCount(BigInteger.TWO.pow(200), true));
    assertThat(new StoppedStates(swap(CAPACITY, 100, 100, true), EFFORT).count())
        .isEqualTo(new StateCount(BigInteger.TWO.pow(101).subtract(BigInteger.ONE), true));
  }

  @Test
  public void leavesOutWhatReadsTheClock() {
    Oracle oracle =
        Oracles.of(
            "early(v : vms) ::= !(a : actions(v)) begin(a) = 0\nprompt(v : vms) ::= early(v)");
    Trial trial = Oracles.trial(oracle, "prompt", "'VM1'");
    LateActions late =
        LateActions.explore(oracle, new DeclaredPlan(trial, List.of(), true), EFFORT);
    assertThat(late.holds()).isTrue();
    assertThat(late.leftOut()).isEqualTo(trial.uses());
  }

  /** VMs leave node B for C, then as many come to it from A. */
  private static DeclaredPlan swap(Oracle oracle, long count, long room, boolean byTime) {
    List<Vm> vms = new ArrayList<>();
    List<Action> actions = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      vms.add(new Vm("out" + i, VmState.RUNNING, "B", Map.of("cpu", 1L)));
      vms.add(new Vm("in" + i, VmState.RUNNING, "A", Map.of("cpu", 1L)));
      actions.add(Action.of(ActionKind.MIGRATE, "out" + i, "C", 0, 1));
      actions.add(Action.of(ActionKind.MIGRATE, "in" + i, "B", 1, 2));
    }
    List<Node> nodes =
        Stream.of("A", "B", "C")
            .map(id -> new Node(id, NodeState.ONLINE, Map.of("cpu", room)))
            .toList();
    return new DeclaredPlan(
        oracle.bind(new Case(nodes, vms, actions, List.of()), "swap"), List.of(), byTime);
  }
}
