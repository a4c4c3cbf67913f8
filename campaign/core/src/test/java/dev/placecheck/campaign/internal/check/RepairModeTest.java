package dev.placecheck.campaign.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.btrplace.BtrPlaceAdapter;
import dev.placecheck.campaign.internal.Campaigns;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import java.util.Map;
import org.testng.annotations.Test;

/** Tells the documented limit of BtrPlace's repair mode from its bugs. */
public class RepairModeTest {
  private static final Scheduler REPAIRING =
      Schedulers.inThisJvm(
          new BtrPlaceAdapter(), new SchedulerSettings(null, Map.of("repair", "true")));

  private static Outcome examine(Scheduler scheduler, String json) {
    Examiner examiner =
        Setup.of("btrplace", Map.of(), Mode.FREE).examiner(Campaigns.ORACLE, scheduler);
    return examiner.examine(examiner.judge(Campaigns.trial(json)));
  }

  @Test
  public void aPlanThatMovesAWellPlacedVmIsBeyondItsLimit() {
    String inTheWay =
        """
        'nodes':[{'id':'N1','state':'online','capacity':{'cpu':2}},{'id':'N2','state':'online','capacity':{'cpu':1}}],
        'vms':[{'id':'A','state':'running','host':'N1','demand':{'cpu':1}},{'id':'B','state':'ready','demand':{'cpu':2}}],
        'plan':[{'action':'migrate','vm':'A','to':'N2','start':0,'end':1},
                {'action':'bootVM','vm':'B','to':'N1','start':1,'end':2}],
        'constraints':[]""";
    Outcome outcome = examine(REPAIRING, inTheWay);
    assertThat(outcome.label()).isEqualTo(Label.SUCCESS);
    assertThat(outcome.evidence())
        .isInstanceOfSatisfying(
            RefusalCheck.ByDesign.class,
            design -> assertThat(design.limit()).endsWith("misplaced, here none"));
    assertThat(examine(Campaigns.BTRPLACE, inTheWay).returned()).isNotNull();
  }

  @Test
  public void aBrokenConstraintThatCallsNoVmMisplacedIsABug() {
    String together =
        """
        'nodes':[{'id':'N1','state':'online'},{'id':'N2','state':'online'}],
        'vms':[{'id':'A','state':'running','host':'N1'},{'id':'B','state':'running','host':'N1'}],
        'plan':[],
        'constraints':[{'name':'splitAmong','args':[[['A'],['B']],[['N1'],['N2']]],'restriction':'discrete'}]""";
    Outcome outcome = examine(REPAIRING, together);
    assertThat(outcome.label()).isEqualTo(Label.OVER_FILTERING);
    assertThat(outcome.evidence()).isInstanceOf(RefusalCheck.Overlooked.class);
    assertThat(examine(Campaigns.BTRPLACE, together).label()).isEqualTo(Label.SUCCESS);
  }

  @Test
  public void aWitnessBeyondTheLimitDoesNotHideAPlanWithinIt() {
    Outcome outcome =
        examine(
            REPAIRING,
            """
            'nodes':[{'id':'N1','state':'online'},{'id':'N2','state':'online'}],
            'vms':[{'id':'A','state':'running','host':'N1'},{'id':'B','state':'sleeping','host':'N1'}],
            'plan':[{'action':'migrate','vm':'A','to':'N2','start':0,'end':1}],
            'constraints':[{'name':'ban','args':['B',['N1']],'restriction':'continuous'}]""");
    assertThat(outcome.label()).isEqualTo(Label.OVER_FILTERING);
    assertThat(outcome.trial().schedule().steps()).isEmpty();
  }
}
