package dev.placecheck.btrplace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.util.List;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

public class ValidPlansTest {
  private static final List<Case> PLANS =
      IntStream.range(0, 3000).mapToObj(ValidPlans::draw).toList();

  @Test
  public void thePlansUseEveryActionOfTheDialect() {
    assertThat(PLANS.stream().flatMap(drawn -> drawn.plan().stream()).map(Action::kind).distinct())
        .containsExactlyInAnyOrderElementsOf(Cases.BTRPLACE.dialect().actions());
  }

  @Test
  public void pinnedPlansComeBackUnchanged() {
    for (Case valid : PLANS) {
      Answer answer = Cases.ask(Mode.PINNED, valid);
      assertThat(Cases.isOwnPlan(answer, valid)).as("%s got %s", valid, answer).isTrue();
    }
  }

  @Test
  public void theCheckersAcceptThem() {
    for (Case valid : PLANS) {
      assertThat(Cases.ask(Mode.CHECKER, valid)).as("%s", valid).isEqualTo(new Answer.Accepted());
    }
  }
}
