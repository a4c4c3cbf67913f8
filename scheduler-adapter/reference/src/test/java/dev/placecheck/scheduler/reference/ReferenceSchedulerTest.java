package dev.placecheck.scheduler.reference;

import static dev.placecheck.model.ActionKind.BOOT_NODE;
import static dev.placecheck.model.ActionKind.MIGRATE;
import static dev.placecheck.model.ActionKind.SHUTDOWN_NODE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.Action;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class ReferenceSchedulerTest {
  private static final Path EXAMPLES =
      Path.of("../../specs/src/main/resources/dev/placecheck/specs/examples");
  private static final Duration LIMIT = Duration.ofMinutes(1);

  private final Scheduler scheduler = open(null, Map.of());

  @DataProvider
  public Object[] rules() {
    return scheduler.dialect().constraints().keySet().toArray();
  }

  @Test
  public void knowsAllConstraintsAndCoreRules() {
    assertThat(scheduler.dialect().constraints()).hasSize(29 + 5);
  }

  @Test(dataProvider = "rules")
  public void allowsExactlyTheExamplesThatHold(String rule) {
    List<StoredCase> examples = CaseFiles.read(EXAMPLES.resolve(rule + ".jsonl"));
    assertThat(examples).isNotEmpty();
    for (StoredCase example : examples) {
      Case problem = example.value();
      if (example.expect().holds()) {
        assertThat(plan(Mode.PINNED, problem))
            .as(example.note())
            .containsExactlyInAnyOrderElementsOf(
                problem.plan().stream()
                    .map(action -> action.withAfter(null).withAttributes(Map.of()))
                    .toList());
      } else {
        assertThat(ask(Mode.PINNED, problem)).as(example.note()).isInstanceOf(Answer.Refused.class);
      }
    }
  }

  @Test
  public void findsAValidPlanWheneverOneIsKnown() {
    RandomCases cases = new RandomCases(1, 4, 3);
    int witnesses = 0;
    for (int i = 0; i < 400; i++) {
      Case problem = cases.next();
      Answer free = ask(Mode.FREE, problem);
      if (ask(Mode.PINNED, problem) instanceof Answer.Planned) {
        witnesses++;
        assertThat(free).as("%s", problem).isInstanceOf(Answer.Planned.class);
      }
      if (free instanceof Answer.Planned found) {
        Case solved = problem.withPlan(found.plan());
        assertThat(ask(Mode.PINNED, solved)).as("%s", solved).isInstanceOf(Answer.Planned.class);
        assertThat(Goal.reachedBy(solved).vms()).isEqualTo(Goal.reachedBy(problem).vms());
      }
    }
    assertThat(witnesses).isGreaterThan(40);
  }

  @Test
  public void declaresTheOrderThatAnEvacuationNeeds() {
    Case problem =
        new Case(
            List.of(node("N1", 2), new Node("N2", NodeState.OFFLINE, Map.of())),
            List.of(vm("VM1", "N1", 1)),
            List.of(Action.of(BOOT_NODE, "N2", 0, 3), Action.of(SHUTDOWN_NODE, "N1", 0, 2)),
            List.of());
    assertThat(plan(Mode.FREE, problem))
        .containsExactly(
            Action.of(BOOT_NODE, "N2", 0, 3).withAfter(List.of()),
            Action.of(MIGRATE, "VM1", "N2", 3, 4).withAfter(List.of(0)),
            Action.of(SHUTDOWN_NODE, "N1", 4, 6).withAfter(List.of(0, 1)));
  }

  @Test
  public void makesRoomBeforeItRaisesADemand() {
    Case problem =
        new Case(
            List.of(node("N1", 3), node("N2", 1)),
            List.of(vm("VM1", "N1", 2), vm("VM2", "N1", 1)),
            List.of(),
            List.of(
                discrete("preserve", "VM1", "cpu", 3L), discrete("preserve", "VM1", "cpu", 1L)));
    assertThat(plan(Mode.FREE, problem))
        .containsExactly(
            Action.of(MIGRATE, "VM2", "N2", 0, 1).withAfter(List.of()),
            Action.allocate("VM1", "cpu", 3, 1, 1).withAfter(List.of(0)));
  }

  @Test
  public void provesThatTwoFullNodesCannotSwapTheirVms() {
    assertThat(ask(Mode.FREE, swap(1))).isInstanceOf(Answer.Refused.class);
    assertThat(plan(Mode.FREE, swap(2))).hasSize(2);
  }

  @Test
  public void stopsAtTheTimeLimit() {
    Case nothingToPost = new Case(List.of(node("N1", 1)), List.of(), List.of(), List.of());
    assertThat(scheduler.ask(Question.of(Mode.FREE, nothingToPost, Duration.ZERO)))
        .isInstanceOf(Answer.TimedOut.class);
    assertThat(scheduler.ask(Question.of(Mode.FREE, swap(2), Duration.ZERO)))
        .isInstanceOf(Answer.TimedOut.class);
  }

  @Test
  public void isExactAtTheLimitsOfItsDialect() {
    long most = scheduler.dialect().maxQuantity();
    long last = scheduler.dialect().maxTick();
    List<Vm> vms = List.of(vm("VM1", "N1", most - 1), vm("VM2", "N2", 1));
    List<Action> move = List.of(Action.of(MIGRATE, "VM1", "N2", 1, last));
    List<Constraint> vast = List.of(discrete("overbook", "N1", "cpu", Long.MAX_VALUE));
    Case fits = new Case(List.of(node("N1", most), node("N2", most)), vms, move, vast);
    Case overflows = new Case(List.of(node("N1", most), node("N2", most - 1)), vms, move, vast);
    assertThat(plan(Mode.PINNED, fits)).isEqualTo(move);
    assertThat(ask(Mode.PINNED, overflows)).isInstanceOf(Answer.Refused.class);
    assertThat(
            ask(
                Mode.FREE,
                fits.withConstraints(List.of(discrete("preserve", "VM1", "cpu", most + 1)))))
        .isInstanceOf(Answer.Unsupported.class);
  }

  @Test
  public void solvesAnEmptyCluster() {
    assertThat(plan(Mode.FREE, new Case(List.of(), List.of(), List.of(), List.of()))).isEmpty();
  }

  @Test
  public void refusesUnknownSettings() {
    assertThatThrownBy(() -> open("2", Map.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("version '2'");
    assertThatThrownBy(() -> open(null, Map.of("repair", "true")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("'repair'");
    assertThatThrownBy(() -> open(null, Map.of("fault", "any")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("placecheck-adapter-faulty");
  }

  private static Scheduler open(String version, Map<String, String> options) {
    return ServiceLoader.load(SchedulerAdapter.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(adapter -> adapter.name().equals("reference"))
        .findFirst()
        .orElseThrow()
        .open(new SchedulerSettings(version, options));
  }

  private Answer ask(Mode mode, Case problem) {
    return scheduler.ask(Question.of(mode, problem, LIMIT));
  }

  private List<Action> plan(Mode mode, Case problem) {
    Answer answer = ask(mode, problem);
    assertThat(answer).as("%s", problem).isInstanceOf(Answer.Planned.class);
    return ((Answer.Planned) answer).plan();
  }

  private static Case swap(long capacity) {
    return new Case(
        List.of(node("N1", capacity), node("N2", capacity)),
        List.of(vm("VM1", "N1", 1), vm("VM2", "N2", 1)),
        List.of(),
        List.of(discrete("ban", "VM1", List.of("N1")), discrete("ban", "VM2", List.of("N2"))));
  }

  private static Node node(String id, long cpu) {
    return new Node(id, NodeState.ONLINE, Map.of("cpu", cpu));
  }

  private static Vm vm(String id, String host, long cpu) {
    return new Vm(id, VmState.RUNNING, host, Map.of("cpu", cpu));
  }

  private static Constraint discrete(String name, Object... args) {
    return new Constraint(name, Restriction.DISCRETE, List.of(args));
  }
}
