package dev.placecheck.campaign.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.Campaigns;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Support;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Answer.Played.Reaction;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Judges scripted plays of scenarios with no constraint, on a node that has room for one VM. */
public class ScenarioCheckTest {
  private static final Dialect DIALECT =
      Dialect.builder()
          .constraint("capacity", Support.of(Restriction.CONTINUOUS))
          .constraint("preemption", Support.of(Restriction.PLACEMENT))
          .scenarios(
              new ScenarioSupport(
                  List.of(),
                  "preemption",
                  EnumSet.allOf(EventKind.class),
                  Map.of("vms.priority", "true")))
          .build();
  private static final String FREED = "{'event':'submit','vm':'B'},{'event':'remove','vm':'A'}";
  private static final Reaction START = new Reaction(List.of(), Map.of());
  private static final Reaction WAITS = allowing();
  private static final Decision PLACE = Decision.place("B", "N1");
  private static final Decision EVICT = Decision.evict("B", "N1", List.of("A"));

  private static Reaction allowing(String... nodes) {
    return new Reaction(List.of(), Map.of("B", Set.of(nodes)));
  }

  private static Reaction doing(Decision... decisions) {
    return new Reaction(List.of(decisions), Map.of());
  }

  private static Answer played(Reaction... reactions) {
    return new Answer.Played(Stream.concat(Stream.of(START), Stream.of(reactions)).toList());
  }

  /** A fresh scheduler, which is given no events, allows N1. */
  private static String verdict(String constraints, String events, Answer quick, Answer patient) {
    String json =
        """
    {'format':2, 'nodes':[{'id':'N1','state':'online','capacity':{'cpu':1}}],
     'vms':[{'id':'A','state':'running','host':'N1','demand':{'cpu':1},'attributes':{'priority':-1}},
            {'id':'B','state':'ready','demand':{'cpu':1}}],
     'plan':[], 'constraints':[%s], 'events':[%s]}"""
            .formatted(constraints, events);
    Scheduler scripted =
        new Scheduler() {
          @Override
          public Dialect dialect() {
            return DIALECT;
          }

          @Override
          public Set<Mode> modes() {
            return Set.of(Mode.SCENARIO);
          }

          @Override
          public Answer ask(Question question) {
            return question.problem().events().isEmpty()
                ? new Answer.Played(List.of(allowing("N1")))
                : question.isPatient() ? patient : quick;
          }
        };
    Examiner examiner = Campaigns.examiner(scripted, Mode.SCENARIO);
    Outcome outcome =
        examiner.examine(
            examiner.judge(
                Campaigns.ORACLE.bind(
                    CaseFiles.parse(json.replace('\'', '"'), "test").value(), "test")));
    return outcome.label().isDefect()
        ? outcome.label() + " " + outcome.evidence().check()
        : outcome.label().toString();
  }

  @DataProvider
  Object[][] plays() {
    return new Object[][] {
      {played(WAITS, doing(PLACE)), "success"},
      {played(doing(PLACE), doing()), "under-filtering placement"},
      {played(WAITS, allowing("N1")), "over-filtering stuck"},
      {played(WAITS, WAITS), "over-filtering history"},
      {
        played(
            WAITS,
            new Reaction(
                List.of(new Decision(Decision.Kind.HOLD, "B", "N1", List.of())), WAITS.allowed())),
        "success"
      },
    };
  }

  @Test(dataProvider = "plays")
  public void eachCheckNeedsNoConstraint(Answer play, String expected) {
    assertThat(verdict("", FREED, play, play)).isEqualTo(expected);
  }

  @Test
  public void slowIsNotStuck() {
    assertThat(verdict("", FREED, played(WAITS, allowing("N1")), played(WAITS, doing(PLACE))))
        .isEqualTo("success");
  }

  @Test
  public void decisionsComeInAnyOrder() {
    String rule = "{'name':'preemption','restriction':'placement','args':[[],[]]}";
    String submit = "{'event':'submit','vm':'B'}";
    for (Answer play : List.of(played(doing(EVICT, PLACE)), played(doing(PLACE, EVICT)))) {
      assertThat(verdict(rule, submit, play, play)).isEqualTo("success");
    }
    Answer equals = played(doing(), doing(PLACE, EVICT));
    assertThat(
            verdict(
                rule,
                "{'event':'set','vm':'A','attribute':'priority','value':0}," + submit,
                equals,
                equals))
        .isEqualTo("wrong-choice eviction");
  }
}
