package dev.placecheck.btrplace;

import static dev.placecheck.btrplace.Cases.BTRPLACE;
import static dev.placecheck.btrplace.Cases.ask;
import static dev.placecheck.btrplace.Cases.boot;
import static dev.placecheck.btrplace.Cases.discrete;
import static dev.placecheck.btrplace.Cases.migrate;
import static dev.placecheck.btrplace.Cases.offline;
import static dev.placecheck.btrplace.Cases.online;
import static dev.placecheck.btrplace.Cases.open;
import static dev.placecheck.btrplace.Cases.ready;
import static dev.placecheck.btrplace.Cases.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.internal.CaseValidator;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

public class FreeModeTest {
  private static List<Action> plan(Scheduler scheduler, Case problem) {
    return ((Answer.Planned) ask(scheduler, Mode.FREE, problem)).plan();
  }

  @Test
  public void theGoalIsReachedWithItsDurations() {
    Case scene = Examples.scene();
    List<Action> plan = plan(BTRPLACE, scene);
    Goal reached = Goal.reachedBy(scene.withPlan(plan));
    Goal wanted = Goal.reachedBy(scene);
    assertThat(reached.vms()).isEqualTo(wanted.vms());
    assertThat(reached.nodes()).isEqualTo(wanted.nodes());
    assertThat(reached.nodeDurations()).isEqualTo(wanted.nodeDurations());
    assertThat(wanted.vmDurations()).containsAllEntriesOf(reached.vmDurations());
    assertThat(plan).noneMatch(action -> action.kind() == ActionKind.MIGRATE);
  }

  @Test
  public void dependenciesAreBtrPlacesOwn() {
    Case evacuation =
        Cases.of(
            List.of(online("N1"), offline("N2")),
            List.of(running("A", "N1")),
            List.of(
                Action.of(ActionKind.BOOT_NODE, "N2", 5, 7),
                migrate("A", "N2", 10, 13),
                Action.of(ActionKind.SHUTDOWN_NODE, "N1", 20, 21)));
    assertThat(plan(BTRPLACE, evacuation))
        .containsExactly(
            Action.of(ActionKind.BOOT_NODE, "N2", 0, 2).withAfter(List.of()),
            migrate("A", "N2", 2, 5).withAfter(List.of(0)),
            Action.of(ActionKind.SHUTDOWN_NODE, "N1", 5, 6).withAfter(List.of(1)));
  }

  @Test
  public void allocationsStayTiedToTheirActions() {
    Case problem =
        Cases.of(
            List.of(online("N1", 2), online("N2", 9)),
            List.of(running("B", "N1", 2), ready("C", 1)),
            List.of(migrate("B", "N2", 0, 3), boot("C", "N2", 0, 2)),
            discrete("preserve", "B", "cpu", 5L),
            discrete("preserve", "C", "cpu", 3L));
    List<Action> plan = plan(BTRPLACE, problem);
    assertThat(plan)
        .containsExactly(
            boot("C", "N2", 0, 2).withAfter(List.of(2)),
            migrate("B", "N2", 0, 3).withAfter(List.of()),
            Action.allocate("C", "cpu", 3, 0, 0).withAfter(List.of()),
            Action.allocate("B", "cpu", 5, 3, 3).withAfter(List.of(1)));
    assertThat(CaseValidator.problem(problem.withPlan(plan))).isEmpty();
  }

  @Test
  public void repairModeLeavesWellPlacedVmsAlone() {
    Case blocked =
        Cases.of(
            List.of(online("N1", 2), online("N2", 1)),
            List.of(running("A", "N1", 1), ready("B", 2)),
            List.of(migrate("A", "N2", 0, 1), boot("B", "N1", 1, 2)));
    assertThat(plan(BTRPLACE, blocked)).hasSize(2);
    Scheduler repairing = open(new BtrPlaceAdapter(), Map.of("repair", "true"));
    assertThat(ask(repairing, Mode.FREE, blocked)).isInstanceOf(Answer.Refused.class);
    assertThat(ask(repairing, Mode.PINNED, blocked)).isEqualTo(new Answer.Planned(blocked.plan()));
  }

  @Test
  public void optimizingFindsTheShorterPlan() {
    Scheduler optimizing = open(new BtrPlaceAdapter(), Map.of("optimize", "true"));
    Case shared =
        Cases.of(
            List.of(online("N1"), online("N2")),
            List.of(running("A", "N1"), running("B", "N1")),
            List.of(),
            discrete("spread", List.of("A", "B")));
    for (String slow : List.of("A", "B")) {
      assertThat(plan(optimizing, shared.withPlan(List.of(migrate(slow, "N2", 0, 9)))))
          .singleElement()
          .matches(move -> !move.subject().equals(slow));
    }
  }

  @Test(timeOut = 60_000)
  public void aSearchStopsAtTheTimeLimit() {
    // One VM too many, and the sums do not show it.
    var nodes = IntStream.range(0, 20).mapToObj(i -> online("N" + i, 5)).toList();
    var vms = IntStream.range(0, 21).mapToObj(i -> ready("VM" + i, 3)).toList();
    Case hard = Cases.of(nodes, vms, vms.stream().map(vm -> boot(vm.id(), "N0", 0, 1)).toList());
    assertThat(BTRPLACE.ask(Question.of(Mode.FREE, hard, Duration.ofMillis(1))))
        .isEqualTo(new Answer.TimedOut());
  }
}
