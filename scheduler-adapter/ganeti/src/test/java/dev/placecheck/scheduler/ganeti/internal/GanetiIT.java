package dev.placecheck.scheduler.ganeti.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.run.Run;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Label;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.specs.internal.Catalogue;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Tests on the real hail and hbal, which {@code placecheck fetch ganeti} must have fetched. */
public class GanetiIT {
  private static final Oracle ORACLE = Catalogue.oracle();

  private static Scheduler open(Map<String, String> options) {
    return new GanetiAdapter().open(new SchedulerSettings(null, options));
  }

  private static Outcome ask(Mode mode, Map<String, String> options, Case asked) {
    try (Scheduler ganeti = open(options)) {
      Examiner examiner = Setup.of("ganeti", options, mode).examiner(ORACLE, ganeti);
      return examiner.examine(examiner.judge(ORACLE.bind(asked, "the case")));
    }
  }

  private static Node node(String id, long memory) {
    return new Node(id, NodeState.ONLINE, Map.of("mem", memory));
  }

  private static Vm vm(String id, String host, long memory) {
    return new Vm(id, host == null ? VmState.READY : VmState.RUNNING, host, Map.of("mem", memory));
  }

  private static List<Action> boot(String vm, String to) {
    return List.of(Action.of(ActionKind.BOOT_VM, vm, to, 0, 1));
  }

  private static Constraint placement(String name) {
    return new Constraint(name, Restriction.PLACEMENT, List.of());
  }

  private static int exitCodeOfExport(
      Map<String, String> options, Mode mode, Case asked, boolean allowed) throws Exception {
    try (Scheduler ganeti = open(options)) {
      String script =
          ganeti
              .export(Question.of(mode, asked, Duration.ofSeconds(30)), allowed, "why")
              .orElseThrow();
      ProcessBuilder shell =
          new ProcessBuilder("sh", "-c", script).redirectOutput(ProcessBuilder.Redirect.DISCARD);
      shell.environment().put("TMPDIR", Path.of("target").toAbsolutePath().toString());
      return shell.start().waitFor();
    }
  }

  @DataProvider
  Object[] evacuates() {
    return new Object[] {"false", "true"};
  }

  @Test(dataProvider = "evacuates")
  public void theCataloguesOwnRulesAreClean(String evacuates) {
    Map<String, String> options = Map.of("evacuate", evacuates);
    Setup setup = Setup.of("ganeti", options, Mode.PINNED);
    List<String> names =
        evacuates.equals("true")
            ? List.of("capacity", "spread")
            : List.of(
                "capacity",
                "noVMsOnOfflineNodes",
                "spread",
                "ban",
                "fence",
                "usableNode",
                "vcpuRatio");
    try (Scheduler ganeti = open(options)) {
      Job job =
          Job.of(setup, names, FuzzSettings.defaults(), 1, RunLimits.of(50L, null, null, false));
      assertThat(new Run(setup.examiner(ORACLE, ganeti), job).execute(2).campaigns())
          .hasSameSizeAs(names)
          .allMatch(
              each -> each.count(Label.SUCCESS) == 50 && each.holds() > 10 && each.violated() > 10);
    }
  }

  @Test
  public void anExactFitIsRefused() throws Exception {
    Case full =
        new Case(
            List.of(node("a <node>", 4)),
            List.of(vm("é", null, 4)),
            boot("é", "a <node>"),
            List.of());
    assertThat(ask(Mode.PINNED, Map.of(), full).answer()).isEqualTo(new Answer.Accepted());
    assertThat(ask(Mode.PINNED, Map.of("exact", "true"), full).label())
        .isEqualTo(Label.OVER_FILTERING);
    assertThat(exitCodeOfExport(Map.of("exact", "true"), Mode.PINNED, full, true)).isOne();
    assertThat(exitCodeOfExport(Map.of(), Mode.PINNED, full, true)).isZero();
  }

  @DataProvider
  Object[][] secondaries() {
    return new Object[][] {{5L, true}, {4L, false}};
  }

  @Test(dataProvider = "secondaries")
  public void aSecondaryKeepsRoomForAllOfOnePrimary(long memory, boolean fits) {
    Map<String, Object> mirrored = Map.of("secondaryNode", "a");
    Outcome outcome =
        ask(
            Mode.PINNED,
            Map.of(),
            new Case(
                List.of(
                    node("N1", 9), node("N2", memory).withAttributes(Map.of("mirrorName", "a"))),
                List.of(
                    vm("A", "N1", 2).withAttributes(mirrored),
                    vm("B", null, 3).withAttributes(mirrored)),
                boot("B", "N1"),
                List.of(placement("nPlusOne"))));
    assertThat(outcome.asked().holds()).isEqualTo(fits);
    assertThat(outcome.label()).isEqualTo(Label.SUCCESS);
  }

  @Test
  public void hbalsMovesFollowOneAnotherAndIgnoreTagsOffADrainedNode() throws Exception {
    Case drained =
        new Case(
            List.of(node("N1", 9).withAttributes(Map.of("nodeFlag", "drained")), node("N2", 9)),
            List.of(vm("A", "N1", 1), vm("B", "N1", 1), vm("C", "N2", 1)),
            List.of(Action.of(ActionKind.MIGRATE, "A", "N2", 0, 1)),
            List.of(placement("usableNode")));
    assertThat(((Answer.Planned) ask(Mode.FREE, Map.of(), drained).answer()).plan())
        .extracting(Action::after)
        .containsExactly(List.of(), List.of(0));
    Case apart =
        drained.withConstraints(
            List.of(
                placement("usableNode"),
                new Constraint("spread", Restriction.DISCRETE, List.of(List.of("B", "C")))));
    assertThat(ask(Mode.FREE, Map.of(), apart).label()).isEqualTo(Label.UNDER_FILTERING);
    assertThat(exitCodeOfExport(Map.of(), Mode.FREE, apart, false)).isOne();
  }
}
