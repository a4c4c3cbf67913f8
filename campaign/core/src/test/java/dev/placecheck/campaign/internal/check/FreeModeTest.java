package dev.placecheck.campaign.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.btrplace.BtrPlaceAdapter;
import dev.placecheck.campaign.internal.Campaigns;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.replay.Minimised;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Label;
import dev.placecheck.model.Node;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.testng.annotations.Test;

/** The doubts of free mode, on BtrPlace with some of its answers spoilt. */
public class FreeModeTest {
  private static final Answer REFUSED = new Answer.Refused("");

  /** Its own plan overloads N1, so it proves nothing. The second node has that much room. */
  private static Trial packing(int room) {
    return Campaigns.trial(
        """
        'nodes':[{'id':'N1','state':'online','capacity':{'cpu':3}},
                 {'id':'N2','state':'online','capacity':{'cpu':%d}}],
        'vms':[{'id':'A','state':'ready','demand':{'cpu':2}},{'id':'B','state':'ready','demand':{'cpu':3}}],
        'plan':[{'action':'bootVM','vm':'A','to':'N1','start':0,'end':1},
                {'action':'bootVM','vm':'B','to':'N1','start':0,'end':1}],
        'constraints':[]"""
            .formatted(room));
  }

  private static Examiner free(String cost, BiFunction<Question, Answer, Answer> spoil) {
    Scheduler real =
        cost == null
            ? Campaigns.BTRPLACE
            : Schedulers.inThisJvm(
                new BtrPlaceAdapter(), new SchedulerSettings(null, Map.of("objective", cost)));
    Scheduler spoilt =
        new Scheduler() {
          @Override
          public Dialect dialect() {
            return real.dialect();
          }

          @Override
          public Set<Mode> modes() {
            return real.modes();
          }

          @Override
          public Answer ask(Question question) {
            Answer answer = real.ask(question);
            return question.mode() == Mode.FREE ? spoil.apply(question, answer) : answer;
          }
        };
    return Setup.of("btrplace", Map.of(), Mode.FREE).examiner(Campaigns.ORACLE, spoilt);
  }

  private static Outcome examine(Examiner examiner, Trial trial) {
    return examiner.examine(examiner.judge(trial));
  }

  @Test
  public void aWrongRefusalIsShownWithAPlanThatTheCaseLacked() {
    Outcome outcome = examine(free(null, (question, answer) -> REFUSED), packing(2));
    assertThat(outcome.label()).isEqualTo(Label.OVER_FILTERING);
    assertThat(outcome.asked().holds()).isTrue();
  }

  @Test
  public void aDiscreteConstraintThatAnEmptyPlanBreaksProvesNothing() {
    Trial banned =
        Campaigns.trial(
            """
            'nodes':[{'id':'N1','state':'online'},{'id':'N2','state':'online'}],
            'vms':[{'id':'A','state':'running','host':'N1'}],'plan':[],
            'constraints':[{'name':'ban','args':['A',['N1']],'restriction':'discrete'}]""");
    assertThat(examine(free(null, (question, answer) -> REFUSED), banned).label())
        .isEqualTo(Label.OVER_FILTERING);
  }

  @Test
  public void aRightRefusalIsProved() {
    Outcome outcome = examine(free(null, (question, answer) -> answer), packing(1));
    assertThat(outcome.label()).isEqualTo(Label.SUCCESS);
    assertThat(outcome.evidence()).isEqualTo(new RefusalCheck.Upheld(true));
  }

  @Test
  public void aProblemStaysSolvableWhenItsNodesAreLeftOpen() {
    Outcome outcome =
        examine(
            free(
                null,
                (question, answer) -> question.goal().openNodes().isEmpty() ? answer : REFUSED),
            packing(2));
    assertThat(outcome.label()).isEqualTo(Label.OVER_FILTERING);
    assertThat(outcome.evidence()).isEqualTo(new OpenNodesCheck.LeftOpen());
    assertThat(outcome.judged().holds()).isTrue();
  }

  @Test
  public void anAnswerMustNotDependOnTheOrder() {
    Outcome outcome =
        examine(
            free(
                null,
                (question, answer) ->
                    question.problem().nodes().get(0).capacity().get("cpu") == 3
                        ? answer
                        : REFUSED),
            packing(2));
    assertThat(outcome.evidence())
        .isEqualTo(new ConsistencyCheck.Inconsistent(ConsistencyCheck.Variation.REORDERED, true));
  }

  @Test
  public void anAnswerMustNotDependOnTheNames() {
    Predicate<Node> isLargeN1 = node -> node.id().equals("N1") && node.capacity().get("cpu") == 3;
    Outcome outcome =
        examine(
            free(
                null,
                (question, answer) ->
                    question.problem().nodes().stream().anyMatch(isLargeN1) ? answer : REFUSED),
            packing(2));
    assertThat(outcome.evidence())
        .isEqualTo(new ConsistencyCheck.Inconsistent(ConsistencyCheck.Variation.RENAMED, true));
  }

  @Test
  public void aClaimedOptimumIsHeldToItsCost() {
    UnaryOperator<String> late = json -> json.replace("'start':0,'end':1", "'start':4,'end':5");
    String boot =
        "'nodes':[{'id':'N1','state':'online'}],'vms':[{'id':'A','state':'ready'}],'constraints':[],"
            + "'plan':[{'action':'bootVM','vm':'A','to':'N1','start':0,'end':1}]";
    Answer slow = new Answer.Planned(Campaigns.trial(late.apply(boot)).toCase().plan());

    assertThat(
            examine(free("minMTTR", (question, answer) -> answer), Campaigns.trial(boot)).label())
        .isEqualTo(Label.SUCCESS);
    assertThat(examine(free(null, (question, answer) -> slow), Campaigns.trial(boot)).label())
        .isEqualTo(Label.SUCCESS);
    Outcome outcome = examine(free("minMTTR", (question, answer) -> slow), Campaigns.trial(boot));
    assertThat(outcome.label()).isEqualTo(Label.WRONG_CHOICE);
    assertThat(outcome.evidence())
        .isInstanceOfSatisfying(
            OptimumCheck.Cheaper.class,
            cheaper -> assertThat(List.of(cheaper.own(), cheaper.least())).containsExactly(5L, 1L));
  }

  @Test
  public void aTimeOutShrinksOnlyIfAValidPlanExists() {
    Diagnoser hanging =
        Campaigns.silent(
            free(
                null,
                (question, answer) ->
                    question.problem().vms().isEmpty() ? answer : new Answer.TimedOut()));
    assertThat(Minimised.of(hanging, packing(2), "slow", false).example().vms()).hasSize(1);
    assertThatThrownBy(() -> Minimised.of(hanging, packing(1), "slow", false))
        .hasMessageContaining("no valid plan is known");
  }

  @Test
  public void aConstraintThatLetsADemandFallIsNotDropped() {
    Trial resized =
        Campaigns.trial(
            """
      'nodes':[{'id':'N1','state':'online','capacity':{'cpu':1}}],
      'vms':[{'id':'A','state':'running','host':'N1','demand':{'cpu':1}},
             {'id':'B','state':'running','host':'N1','demand':{'cpu':0}}],'plan':[],
      'constraints':[{'name':'preserve','args':['A','cpu',0],'restriction':'discrete'},
                     {'name':'preserve','args':['B','cpu',1],'restriction':'discrete'}]""");
    Outcome outcome = examine(free(null, (question, answer) -> answer), resized);
    assertThat(outcome.answer()).isInstanceOf(Answer.Planned.class);
    assertThat(outcome.label()).isEqualTo(Label.SUCCESS);
  }
}
