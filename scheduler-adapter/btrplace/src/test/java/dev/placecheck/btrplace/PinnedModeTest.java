package dev.placecheck.btrplace;

import static dev.placecheck.btrplace.Cases.ask;
import static dev.placecheck.btrplace.Cases.boot;
import static dev.placecheck.btrplace.Cases.continuous;
import static dev.placecheck.btrplace.Cases.discrete;
import static dev.placecheck.btrplace.Cases.isOwnPlan;
import static dev.placecheck.btrplace.Cases.migrate;
import static dev.placecheck.btrplace.Cases.offline;
import static dev.placecheck.btrplace.Cases.online;
import static dev.placecheck.btrplace.Cases.ready;
import static dev.placecheck.btrplace.Cases.running;
import static dev.placecheck.btrplace.Cases.sleeping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.io.IOException;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class PinnedModeTest {
  @DataProvider
  public Object[] pairs() {
    return Examples.pairs().toArray();
  }

  @Test(dataProvider = "pairs")
  public void eachConstraintGetsItsArguments(Examples.Pair pair) {
    Case met = Examples.scene(pair.met());
    assertThat(ask(Mode.PINNED, met)).matches(answer -> isOwnPlan(answer, met));
    assertThat(ask(Mode.PINNED, Examples.scene(pair.broken()))).isInstanceOf(Answer.Refused.class);
  }

  @Test
  public void knownDefectsShow() throws IOException {
    assertThat(Examples.defects())
        .hasSize(8)
        .allSatisfy(
            defect -> {
              Answer answer = ask(Mode.PINNED, defect.value());
              switch (defect.expect().label()) {
                case UNDER_FILTERING ->
                    assertThat(answer).matches(a -> isOwnPlan(a, defect.value()));
                case OVER_FILTERING -> assertThat(answer).isInstanceOf(Answer.Refused.class);
                default ->
                    assertThat(((Answer.Crashed) answer).frames())
                        .anyMatch(frame -> frame.startsWith("org.btrplace."));
              }
            });
  }

  @Test
  public void plansThatBreakACoreRuleAreRefused() {
    var nodes = List.of(online("N1", 1), offline("N2"));
    for (Case broken :
        List.of(
            Cases.of(
                nodes,
                List.of(sleeping("A", "N1")),
                List.of(Action.of(ActionKind.SHUTDOWN_VM, "A", 0, 1))),
            Cases.of(nodes, List.of(ready("A")), List.of(Action.of(ActionKind.SUSPEND, "A", 0, 1))),
            Cases.of(nodes, List.of(ready("A")), List.of(boot("A", "N2", 0, 1))),
            Cases.of(nodes, List.of(ready("A", 2)), List.of(boot("A", "N1", 0, 1))))) {
      assertThat(ask(Mode.PINNED, broken)).as("%s", broken).isInstanceOf(Answer.Refused.class);
      assertThat(ask(Mode.CHECKER, broken)).as("%s", broken).isInstanceOf(Answer.Refused.class);
    }
  }

  @Test
  public void overbookingIsExactAtTheBound() {
    for (long capacity : new long[] {1, 7, 20, 100, 4100}) {
      for (long percent = 100; percent <= 260; percent++) {
        long bound = capacity * percent / 100;
        assertThat(ask(Mode.PINNED, Examples.overbooked(capacity, percent, bound)))
            .as("%d%% of %d", percent, capacity)
            .isInstanceOf(Answer.Planned.class);
        assertThat(ask(Mode.PINNED, Examples.overbooked(capacity, percent, bound + 1)))
            .as("%d%% of %d", percent, capacity)
            .isInstanceOf(Answer.Refused.class);
      }
    }
  }

  @Test
  public void allocationsComeBackAtTheirTicks() {
    assertThat(((Answer.Planned) ask(Mode.PINNED, Examples.preserved())).plan())
        .containsExactlyInAnyOrder(
            migrate("B", "N2", 1, 3),
            boot("C", "N2", 2, 4),
            Action.allocate("A", "cpu", 4, 4, 4),
            Action.allocate("B", "cpu", 5, 3, 3),
            Action.allocate("C", "cpu", 3, 2, 2));
  }

  @Test
  public void anEventThatEndsAMigrationIsNoDelayedAction() {
    Case growing =
        Cases.of(
            List.of(online("N1"), online("N2")),
            List.of(running("A", "N1", 1), running("B", "N1", 1)),
            List.of(migrate("A", "N2", 0, 1)));
    var preserve = discrete("preserve", "A", "cpu", 2L);
    assertThat(
            ask(
                Mode.PINNED,
                growing.withConstraints(List.of(preserve, continuous("noDelay", "A")))))
        .isInstanceOf(Answer.Unsupported.class);
    assertThat(
            ask(
                Mode.PINNED,
                growing.withConstraints(List.of(preserve, continuous("noDelay", "B")))))
        .isInstanceOf(Answer.Planned.class);
  }

  @Test
  public void deadlinesHoldUpToTheHorizonAndBeyond() {
    Case late =
        Cases.of(
            List.of(online("N1"), online("N2")),
            List.of(running("A", "N1")),
            List.of(migrate("A", "N2", 3590, 3600)));
    for (long tick : new long[] {0, 61, 3599, 3600, 12 * 3600, Long.MAX_VALUE}) {
      Answer answer =
          ask(Mode.PINNED, late.withConstraints(List.of(continuous("deadline", "A", tick))));
      assertThat(answer)
          .as("tick %d", tick)
          .isInstanceOf(tick < 3600 ? Answer.Refused.class : Answer.Planned.class);
    }
  }
}
