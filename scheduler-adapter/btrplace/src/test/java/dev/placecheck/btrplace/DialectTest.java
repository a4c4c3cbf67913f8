package dev.placecheck.btrplace;

import static dev.placecheck.btrplace.Cases.BTRPLACE;
import static dev.placecheck.btrplace.Cases.ask;
import static dev.placecheck.btrplace.Cases.boot;
import static dev.placecheck.btrplace.Cases.discrete;
import static dev.placecheck.btrplace.Cases.migrate;
import static dev.placecheck.btrplace.Cases.offline;
import static dev.placecheck.btrplace.Cases.online;
import static dev.placecheck.btrplace.Cases.ready;
import static dev.placecheck.btrplace.Cases.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class DialectTest {
  private static final Dialect DIALECT = BTRPLACE.dialect();
  private static final long MAX = DIALECT.maxQuantity();

  private static List<String> taking(Restriction... restrictions) {
    return DIALECT.constraints().keySet().stream()
        .filter(name -> !name.equals("apart"))
        .filter(name -> DIALECT.constraints().get(name).restrictions().equals(Set.of(restrictions)))
        .toList();
  }

  @Test
  public void restrictionsComeFromTheBuild() {
    assertThat(taking(Restriction.DISCRETE))
        .containsExactlyInAnyOrder(
            "running", "ready", "sleeping", "killed", "online", "offline", "preserve");
    assertThat(taking(Restriction.CONTINUOUS))
        .containsExactlyInAnyOrder(
            "root",
            "quarantine",
            "noDelay",
            "seq",
            "serialize",
            "precedence",
            "sync",
            "deadline",
            "network",
            "cloning",
            "noVMsOnOfflineNodes",
            "toRunning",
            "toReady",
            "toSleeping",
            "capacity");
    assertThat(taking(Restriction.DISCRETE, Restriction.CONTINUOUS))
        .containsExactlyInAnyOrder(
            "ban",
            "fence",
            "spread",
            "gather",
            "lonely",
            "among",
            "split",
            "splitAmong",
            "maxOnline",
            "runningCapacity",
            "resourceCapacity",
            "overbook");
  }

  @DataProvider
  public Object[][] limits() {
    var one = List.of(online("N1", 2));
    var small = List.of(running("A", "N1", 1));
    return new Object[][] {
      {Cases.of(one, List.of(running("A", "N1", 3)), List.of()), "starts overloaded"},
      {
        Cases.of(
            one,
            List.of(running("A", "N1", 4)),
            List.of(),
            discrete("overbook", "N1", "cpu", 150L)),
        "starts overloaded"
      },
      {Cases.of(List.of(offline("N1")), small, List.of()), "offline node"},
      {Cases.of(one, List.of(new Vm("A", VmState.INIT, null, Map.of())), List.of()), "no init VM"},
      {Cases.of(one, small, List.of(Action.of(ActionKind.KILL, "A", 1, 2))), "tick 0"},
      {Cases.of(one, small, List.of(Action.of(ActionKind.SUSPEND, "A", 1, 3601))), "3600"},
      {Cases.of(one, small, List.of(Action.allocate("A", "cpu", 2, 0, 0))), "allocates only"},
      {Cases.of(one, small, List.of(), discrete("runningCapacity", List.of("N1"), -1L)), ">= 0"},
      {
        Cases.of(one, small, List.of(), discrete("maxOnline", List.of("N1"), 1L << 32)),
        "does not fit"
      },
      {Cases.of(one, small, List.of(), discrete("root", "A")), "cannot be discrete"},
      {Cases.of(one, small, List.of(), discrete("unheardOf", "A")), "unheardOf"},
      {Cases.of(List.of(online("N1", MAX + 1)), small, List.of()), "is over"},
      {
        Cases.of(
            List.of(online("N1")),
            List.of(running("A", "N1", MAX), running("B", "N1", 1)),
            List.of()),
        "than BtrPlace can count"
      },
      {
        Examples.overbooked(MAX, 200, MAX)
            .withConstraints(
                List.of(
                    discrete("overbook", "N1", "cpu", 200L),
                    discrete("preserve", "A", "cpu", MAX + 1))),
        "than BtrPlace can count"
      },
    };
  }

  @Test(dataProvider = "limits")
  public void whatIsOutsideIsUnsupported(Case outside, String reason) {
    assertThat(ask(Mode.PINNED, outside))
        .isInstanceOfSatisfying(
            Answer.Unsupported.class, answer -> assertThat(answer.reason()).contains(reason));
  }

  @Test
  public void theLargestQuantityIsExact() {
    var plan = List.of(boot("A", "N1", 0, 1));
    var vms = List.of(ready("A", MAX));
    assertThat(ask(Mode.PINNED, Cases.of(List.of(online("N1", MAX)), vms, plan)))
        .isEqualTo(new Answer.Planned(plan));
    assertThat(ask(Mode.PINNED, Cases.of(List.of(online("N1")), vms, plan)))
        .isEqualTo(new Answer.Planned(plan));
    assertThat(ask(Mode.PINNED, Cases.of(List.of(online("N1", MAX - 1)), vms, plan)))
        .isInstanceOf(Answer.Refused.class);
  }

  @Test
  public void manyUnlimitedNodesDoNotOverflow() {
    var nodes = IntStream.range(0, 300).mapToObj(i -> online("N" + i)).toList();
    var plan = List.of(migrate("A", "N7", 0, 1));
    Case wide =
        Cases.of(
            nodes,
            List.of(running("A", "N1", 65_536)),
            plan,
            discrete("overbook", "N7", "cpu", 100_000L));
    assertThat(ask(Mode.PINNED, wide)).isEqualTo(new Answer.Planned(plan));
  }

  @Test
  public void aConstraintMayNameAResourceThatNothingElseDoes() {
    Case unused = Examples.together(discrete("resourceCapacity", List.of("N1"), "gpu", 0L));
    assertThat(ask(Mode.PINNED, unused)).isEqualTo(new Answer.Planned(List.of()));
  }

  @Test
  public void implementationsComeFromTheMapper() {
    assertThat(BTRPLACE.implementationClasses("SEQ"))
        .containsExactly("org.btrplace.scheduler.choco.constraint.CSequentialVMTransitions");
    assertThat(BTRPLACE.implementationClasses("capacity"))
        .containsExactly("org.btrplace.scheduler.choco.view.CShareableResource");
    assertThat(BTRPLACE.implementationClasses("toReady")).isEmpty();
  }
}
