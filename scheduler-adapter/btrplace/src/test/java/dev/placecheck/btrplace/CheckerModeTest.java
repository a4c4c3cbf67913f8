package dev.placecheck.btrplace;

import static dev.placecheck.btrplace.Cases.ask;
import static dev.placecheck.btrplace.Cases.continuous;
import static dev.placecheck.btrplace.Cases.discrete;
import static dev.placecheck.btrplace.Cases.online;
import static dev.placecheck.btrplace.Cases.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.util.List;
import org.testng.annotations.Test;

public class CheckerModeTest {
  @Test
  public void theConstraintsOwnCheckerAnswers() {
    assertThat(ask(Mode.CHECKER, Examples.scene(discrete("spread", List.of("A", "B")))))
        .isEqualTo(new Answer.Accepted());
    assertThat(ask(Mode.CHECKER, Examples.scene(discrete("spread", List.of("A", "C")))))
        .isInstanceOfSatisfying(
            Answer.Refused.class, refusal -> assertThat(refusal.reason()).contains("spread"));
  }

  @Test
  public void aCheckerThatTheSolverContradictsShows() {
    Case late = Examples.scene(continuous("deadline", "B", 4L));
    assertThat(ask(Mode.PINNED, late)).isInstanceOf(Answer.Refused.class);
    assertThat(ask(Mode.CHECKER, late)).isEqualTo(new Answer.Accepted());
  }

  @Test
  public void overbookingReplacesThePlainCapacity() {
    assertThat(ask(Mode.CHECKER, Examples.overbooked(100, 115, 115)))
        .isEqualTo(new Answer.Accepted());
    assertThat(ask(Mode.CHECKER, Examples.overbooked(100, 115, 116)))
        .isInstanceOf(Answer.Refused.class);
  }

  @Test
  public void allocationsCount() {
    Case needy =
        Cases.of(
            List.of(online("N1", 4)),
            List.of(running("A", "N1", 1)),
            List.of(),
            discrete("preserve", "A", "cpu", 3L));
    assertThat(ask(Mode.CHECKER, needy)).isInstanceOf(Answer.Refused.class);
    assertThat(ask(Mode.CHECKER, needy.withPlan(List.of(Action.allocate("A", "cpu", 3, 0, 0)))))
        .isEqualTo(new Answer.Accepted());
  }
}
