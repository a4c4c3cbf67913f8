package dev.placecheck.scheduler.pacemaker.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.RefusalCheck;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.run.Run;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.lang.internal.tree.Source;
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
import dev.placecheck.oracle.internal.Functions;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.specs.internal.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.testng.annotations.Test;

/** Tests on the real Pacemaker, which {@code placecheck fetch pacemaker} must have fetched. */
public class PacemakerIT {
  private static final Oracle ORACLE = Catalogue.oracle();
  private static final Duration LIMIT = Duration.ofSeconds(30);

  private static Scheduler open(Map<String, String> options) {
    return new PacemakerAdapter().open(new SchedulerSettings(null, options));
  }

  private static Outcome free(Oracle oracle, Map<String, String> options, Case asked) {
    try (Scheduler pacemaker = open(options)) {
      Examiner examiner = Setup.of("pacemaker", options, Mode.FREE).examiner(oracle, pacemaker);
      return examiner.examine(examiner.judge(oracle.bind(asked, "the case")));
    }
  }

  private static Outcome free(Case asked) {
    return free(ORACLE, Map.of("validate", "true"), asked);
  }

  private static Node node(String id, long memory) {
    return new Node(id, NodeState.ONLINE, Map.of("mem", memory));
  }

  private static Vm vm(String id, String host, long memory) {
    return new Vm(id, host == null ? VmState.READY : VmState.RUNNING, host, Map.of("mem", memory));
  }

  private static Action boot(String vm, String to, long start) {
    return Action.of(ActionKind.BOOT_VM, vm, to, start, start + 1);
  }

  private static Constraint discrete(String name, Object... args) {
    return new Constraint(name, Restriction.DISCRETE, List.of(args));
  }

  private static Constraint group(String... members) {
    return new Constraint("resourceGroup", Restriction.CONTINUOUS, List.of(List.of(members)));
  }

  private static int exitCodeOfExport(Case asked, Mode mode, boolean allowed) throws Exception {
    try (Scheduler pacemaker = open(Map.of())) {
      String script =
          pacemaker.export(Question.of(mode, asked, LIMIT), allowed, "it's\nexit 9").orElseThrow();
      ProcessBuilder shell =
          new ProcessBuilder("sh", "-c", script).redirectOutput(ProcessBuilder.Redirect.DISCARD);
      shell.environment().put("TMPDIR", Path.of("target").toAbsolutePath().toString());
      return shell.start().waitFor();
    }
  }

  @Test
  public void pinnedCampaignsFindOnlyLoopsOfOrderedVms() {
    Setup setup = Setup.of("pacemaker", Map.of(), Mode.PINNED);
    try (Scheduler pacemaker = open(Map.of())) {
      RunResult result =
          new Run(
                  setup.examiner(ORACLE, pacemaker),
                  Job.of(
                      setup,
                      List.of(),
                      FuzzSettings.defaults(),
                      1,
                      RunLimits.of(50L, null, null, false)))
              .execute(2);
      assertThat(result.campaigns())
          .hasSize(11)
          .allMatch(each -> each.holds() > 10 && each.violated() > 10 && each.unanswered() == 0);
      assertThat(result.findings())
          .extracting(found -> found.diagnosis().constraint() + " " + found.diagnosis().label())
          .isNotEmpty()
          .isSubsetOf("resourceGroup crash", "startOrder crash");
    }
  }

  @Test
  public void aGroupIgnoresItsMembersColocation() throws Exception {
    List<String> all = List.of("A", "B", "D");
    Case t679 =
        new Case(
            List.of(node("N1", 9), node("N2", 9)),
            all.stream().map(id -> vm(id, "N1", 1)).toList(),
            all.stream().map(id -> Action.of(ActionKind.MIGRATE, id, "N2", 0, 1)).toList(),
            List.of(
                group("A", "B"),
                discrete("colocation", "D", "B"),
                discrete("ban", "D", List.of("N1"))));
    assertThat(free(t679).label()).isEqualTo(Label.OVER_FILTERING);
    assertThat(exitCodeOfExport(t679, Mode.FREE, true)).isOne();
    assertThat(exitCodeOfExport(t679, Mode.PINNED, true)).isZero();
  }

  @Test
  public void aMissedPackingIsBestEffort() {
    Outcome outcome =
        free(
            new Case(
                List.of(node("N1", 2), node("N2", 2)),
                List.of(vm("A", null, 1), vm("B", null, 1), vm("C", null, 2)),
                List.of(boot("A", "N1", 0), boot("B", "N1", 0), boot("C", "N2", 0)),
                List.of()));
    assertThat(outcome.answer()).isInstanceOf(Answer.Refused.class);
    assertThat(outcome.evidence().counters()).containsExactly(RefusalCheck.BY_DESIGN);
  }

  @Test
  public void theGraphsOrderBecomesDependenciesWhateverTheIds() {
    Outcome outcome =
        free(
            new Case(
                List.of(node("a <node>", 9)),
                List.of(vm("é", null, 1), vm("É", null, 1)),
                List.of(boot("É", "a <node>", 3), boot("é", "a <node>", 7)),
                List.of(group("É", "é"))));
    assertThat(outcome.answer())
        .isEqualTo(
            new Answer.Planned(
                List.of(
                    boot("É", "a <node>", 0).withAfter(List.of()),
                    boot("é", "a <node>", 1).withAfter(List.of(0)))));
  }

  @Test
  public void aFailedNodesVmIsRecovered() {
    Action recovery = Action.of(ActionKind.MIGRATE, "A", "N2", 0, 1);
    Outcome outcome =
        free(
            new Case(
                List.of(new Node("N1", NodeState.OFFLINE, Map.of()), node("N2", 9)),
                List.of(vm("A", "N1", 1)),
                List.of(recovery),
                List.of()));
    assertThat(outcome.label()).isEqualTo(Label.SUCCESS);
    assertThat(outcome.answer())
        .isEqualTo(new Answer.Planned(List.of(recovery.withAfter(List.of()))));
  }

  @Test
  public void aUsersMappingAddsARule() throws IOException {
    Path file =
        Files.writeString(
            Path.of("target/tier.yaml"),
            "format: 1\nrules: [minTier]\nnodes: {tier: /attributes/tier}\nvms: {below: /location/minTier}\n");
    Oracle oracle =
        Catalogue.oracle(
            Functions.builtIn(),
            List.of(
                new Source(
                    "tier.spec",
                    """
        attribute tier(n : nodes) : 0..200
        attribute below(v : vms) : {attribute : "tier", operation : "lt", value : 0..200}
        discrete minTier(v : vms) ::= !(n : hosts(v)) tier(n) >= value(below(v))
        """)));
    Case asked =
        new Case(
            List.of(
                node("N1", 9).withAttributes(Map.of("tier", 9L)),
                node("N2", 9).withAttributes(Map.of("tier", 10L))),
            List.of(
                vm("A", null, 1)
                    .withAttributes(
                        Map.of(
                            "below",
                            Map.of("attribute", "tier", "operation", "lt", "value", 10L)))),
            List.of(boot("A", "N2", 0)),
            List.of(discrete("minTier", "A")));
    assertThat(free(oracle, Map.of("mapping", file.toString()), asked).answer())
        .isEqualTo(new Answer.Planned(List.of(boot("A", "N2", 0).withAfter(List.of()))));
    Files.writeString(file, "format: 1\nnodes: {tier: /labels/tier}\n");
    assertThatThrownBy(() -> open(Map.of("mapping", file.toString())))
        .hasMessageContaining("tier.yaml:2:9: the scheduler has no such target");
  }
}
