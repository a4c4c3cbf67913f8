package dev.placecheck.specs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.internal.Functions;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Violation;
import java.util.List;
import java.util.Map;
import org.testng.annotations.Test;

/**
 * The talk that introduced the notation printed these two specs. They must mean what they say,
 * which is less than the catalogue's: they overlook VMs and nodes that are changing state.
 */
public class PublishedSpecsTest {
  private static final String AS_PRINTED =
      """
      MaxOnline(ns <: nodes, nb : int)::=
        card({i. i:ns , nodeState(i)=online}) <= nb // set builder notation

      lonely(vs <: vms) ::=
        !(i : vs) vmState(i) =
          running --> (colocated(i) - {i}) <: vs
      """;

  private final Oracle catalogue = Catalogue.oracle();
  private final Oracle printed =
      Catalogue.oracle(Functions.builtIn(), List.of(new Source("talk.spec", AS_PRINTED)));

  @Test
  public void lonelyIgnoresAVmUntilItHasBooted() {
    List<Object> args = List.of(List.of("VM2"));
    Action boot = Action.of(ActionKind.BOOT_VM, "VM2", "N1", 1, 3);
    Case stays = plan("lonely", args, boot);
    Case leaves = plan("lonely", args, boot, Action.of(ActionKind.SHUTDOWN_VM, "VM1", 0, 2));

    assertThat(failures(printed, stays)).containsExactly(3L);
    assertThat(failures(printed, leaves)).isEmpty();
    assertThat(failures(catalogue, leaves)).containsExactly(1L);
  }

  @Test
  public void maxOnlineIgnoresBootingAndHaltingNodes() {
    List<Object> args = List.of(List.of("N2", "N3"), 1L);
    Action boot = Action.of(ActionKind.BOOT_NODE, "N3", 1, 3);
    Case adds = plan("maxOnline", args, boot);
    Case swaps = plan("maxOnline", args, boot, Action.of(ActionKind.SHUTDOWN_NODE, "N2", 2, 4));

    assertThat(failures(printed, adds)).containsExactly(3L);
    assertThat(failures(printed, swaps)).isEmpty();
    assertThat(failures(catalogue, swaps)).containsExactly(1L);
  }

  private static Case plan(String constraint, List<Object> args, Action... actions) {
    return new Case(
        List.of(
            new Node("N1", NodeState.ONLINE, Map.of()),
            new Node("N2", NodeState.ONLINE, Map.of()),
            new Node("N3", NodeState.OFFLINE, Map.of())),
        List.of(
            new Vm("VM1", VmState.RUNNING, "N1", Map.of()),
            new Vm("VM2", VmState.READY, null, Map.of())),
        List.of(actions),
        List.of(new Constraint(constraint, Restriction.CONTINUOUS, args)));
  }

  private static List<Long> failures(Oracle oracle, Case value) {
    return oracle.judge(oracle.bind(value, "case")).violations().stream()
        .map(Violation::tick)
        .toList();
  }
}
