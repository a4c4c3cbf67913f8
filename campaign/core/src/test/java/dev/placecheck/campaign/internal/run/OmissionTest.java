package dev.placecheck.campaign.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.placecheck.campaign.internal.Campaigns;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Remarking;
import java.util.List;
import java.util.Map;
import org.testng.annotations.Test;

/** A run names what it does not test. */
public class OmissionTest {
  private static final Support DISCRETE = Support.of(Restriction.DISCRETE);

  @Test
  public void aDeclaredConstraintThatCannotBeTestedMakesAWholeRunInconclusive() {
    Examiner examiner =
        Campaigns.declaring(Map.of("spread", DISCRETE, "sprad", DISCRETE, "noDelay", DISCRETE));
    RunResult all = Campaigns.run(examiner, Campaigns.job(20));
    assertThat(all.inconclusive()).isTrue();
    assertThat(all.leftOut())
        .filteredOn(Omission::grave)
        .extracting(Omission::what, Omission::reason, Omission::names)
        .containsExactlyInAnyOrder(
            tuple("sprad", Omission.Reason.NO_SPEC, List.of("spread")),
            tuple("discrete noDelay", Omission.Reason.NO_SUCH_FORM, List.of()));
    assertThat(all.leftOut()).extracting(Omission::what).contains("continuous spread", "gather");

    RunResult named = Campaigns.run(examiner, Campaigns.job(20, "spread"));
    assertThat(named.inconclusive()).isFalse();
    assertThat(named.leftOut())
        .containsExactly(Omission.of("continuous spread", Omission.Reason.UNSUPPORTED, List.of()));
  }

  @Test
  public void aRestrictionThatTheUserRulesOutIsNamed() {
    assertThat(Campaigns.run(Campaigns.job(0, Campaigns::continuous)).leftOut())
        .extracting(Omission::what)
        .contains("discrete spread", "discrete running");
  }

  @Test
  public void aUsersPartThatNeverRefusesIsWarnedOf() {
    class WithFilters implements Scheduler, Remarking {
      @Override
      public Dialect dialect() {
        return Campaigns.BTRPLACE.dialect();
      }

      @Override
      public Answer ask(Question question) {
        Answer answer = Campaigns.BTRPLACE.ask(question);
        return answer instanceof Answer.Refused ? new Answer.Refused("by BusyFilter") : answer;
      }

      @Override
      public List<String> usersParts() {
        return List.of("BusyFilter", "Filter");
      }
    }
    RunResult result =
        Campaigns.run(
            Campaigns.examiner(new WithFilters(), Mode.PINNED), Campaigns.job(50, "root"));
    assertThat(result.silentParts()).containsExactly("Filter");
  }

  @Test
  public void whatOnlyPinnedModeTestsIsNamedInTheOthers() {
    Examiner checkers = Campaigns.examiner(Campaigns.BTRPLACE, Mode.CHECKER);
    assertThat(Campaigns.run(checkers, Campaigns.job(0)).leftOut())
        .filteredOn(omission -> omission.reason() == Omission.Reason.PINNED_ONLY)
        .extracting(Omission::what)
        .containsExactlyInAnyOrder("network", "cloning", "vms.postCopy");
  }
}
