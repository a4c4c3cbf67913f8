package dev.placecheck.scheduler.kubernetes.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.Label;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.scheduler.internal.CacheFolder;
import dev.placecheck.specs.internal.Catalogue;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** Written scenarios against the fetched kube-scheduler, with real binding. */
public class ScenariosIT {
  private static final Setup SETUP = Setup.of("kubernetes", Map.of(), Mode.SCENARIO);
  private static final Path KEPT = Path.of("../../docs/findings/kubernetes");

  private final Oracle oracle = Catalogue.oracle();
  private Scheduler scheduler;
  private Examiner examiner;

  @BeforeClass
  public void start() {
    scheduler =
        Schedulers.inThisJvm(new KubernetesAdapter(), new SchedulerSettings(null, Map.of()));
    examiner = SETUP.examiner(oracle, scheduler);
  }

  @AfterClass
  public void stop() {
    scheduler.close();
    assertThat(ProcessHandle.current().descendants()).isEmpty();
  }

  private Trial trial(String nodes, String vms, String rules, String rest) {
    String json =
        "{'format': 2, 'nodes': [%s], 'vms': [%s], 'plan': [], 'constraints': [%s], %s}"
            .formatted(nodes, vms, rules, rest);
    return oracle.bind(CaseFiles.parse(json.replace('\'', '"'), "scenario").value(), "scenario");
  }

  private Trial kept(String name) {
    return oracle.bind(CaseFiles.read(KEPT.resolve(name + ".json")).get(0).value(), name);
  }

  private List<List<Decision>> decisionsOfASuccess(Trial trial) {
    Outcome outcome = examiner.examine(examiner.judge(trial));
    assertThat(outcome.label()).as(outcome.toString()).isEqualTo(Label.SUCCESS);
    return ((Answer.Played) outcome.answer())
        .reactions().stream().skip(1).map(Answer.Played.Reaction::decisions).toList();
  }

  @Test
  public void eachKindOfEventReachesTheScheduler() {
    Trial trial =
        trial(
            "{'id': 'N1', 'state': 'online', 'capacity': {'cpu': 2}}, {'id': 'Nœud 2', 'state': 'online', 'capacity': {'cpu': 1}}",
            "{'id': 'old', 'state': 'running', 'host': 'N1', 'demand': {'cpu': 2}}, {'id': 'A', 'state': 'ready', 'demand': {'cpu': 1}},"
                + "{'id': 'B', 'state': 'ready', 'demand': {'cpu': 1}}, {'id': 'C', 'state': 'ready', 'demand': {'cpu': 1}},"
                + "{'id': 'D', 'state': 'ready', 'demand': {'cpu': 1}}, {'id': 'E', 'state': 'ready', 'attributes': {'nodeSelector': {'zone': 'a'}}}",
            "{'name': 'nodeAffinity', 'restriction': 'placement', 'args': []}",
            """
        'events': [{'event': 'submit', 'vm': 'A'}, {'event': 'restart'}, {'event': 'resize', 'vm': 'old', 'resource': 'cpu', 'amount': 1},
          {'event': 'submit', 'vm': 'B'}, {'event': 'stop', 'vm': 'old'}, {'event': 'remove', 'vm': 'old'},
          {'event': 'submit', 'vm': 'C'}, {'event': 'addNode', 'node': 'Nœud 2'}, {'event': 'removeNode', 'node': 'Nœud 2'},
          {'event': 'submit', 'vm': 'D'}, {'event': 'resize', 'node': 'N1', 'resource': 'cpu', 'amount': 3},
          {'event': 'submit', 'vm': 'E'}, {'event': 'set', 'node': 'N1', 'attribute': 'labels', 'value': {'zone': 'a'}}]""");
    List<List<Decision>> decisions = decisionsOfASuccess(trial);
    assertThat(decisions)
        .extracting(
            all -> all.stream().map(each -> each.vm() + " " + each.node()).collect(joining()))
        .containsExactly(
            "", "", "A N1", "", "", "B N1", "", "C Nœud 2", "", "", "D N1", "", "E N1");
  }

  @Test
  public void aBudgetTurnsPreemptionToAnotherNode() {
    Function<String, List<List<Decision>>> allowing =
        disruptions ->
            decisionsOfASuccess(
                trial(
                    "{'id': 'N1', 'state': 'online', 'capacity': {'cpu': 1}}, {'id': 'N2', 'state': 'online', 'capacity': {'cpu': 1}}",
                    "{'id': 'low', 'state': 'running', 'host': 'N1', 'demand': {'cpu': 1}, 'attributes': {'priority': 1, 'labels': {'app': 'a'}}},"
                        + "{'id': 'mid', 'state': 'running', 'host': 'N2', 'demand': {'cpu': 1}, 'attributes': {'priority': 2}},"
                        + "{'id': 'top', 'state': 'ready', 'demand': {'cpu': 1}, 'attributes': {'priority': 3}}",
                    "{'name': 'preemption', 'restriction': 'placement', 'args': [[], []]}",
                    "'attributes': {'disruptionBudgets': [{'selector': {'matchLabels': {'app': 'a'}}%s}]}, 'events': [{'event': 'submit', 'vm': 'top'}]"
                        .formatted(disruptions)));
    assertThat(allowing.apply(", 'disruptionsAllowed': 1").get(0))
        .containsExactly(Decision.evict("top", "N1", List.of("low")), Decision.place("top", "N1"));
    assertThat(allowing.apply("").get(0))
        .containsExactly(Decision.evict("top", "N2", List.of("mid")), Decision.place("top", "N2"));
  }

  @Test
  public void aStuckPodIsConfirmedAndItsExportedStepsShowIt() throws Exception {
    Trial trial = kept("namespace-relabelled");
    Outcome outcome = examiner.examine(examiner.judge(trial));
    assertThat(outcome.label()).isEqualTo(Label.OVER_FILTERING);
    assertThat(outcome.evidence().check()).isEqualTo("stuck");

    String script =
        scheduler.export(examiner.question(trial), true, "It waits.\n$(false)").orElseThrow();
    Path kubernetes = CacheFolder.of(System.getenv()).resolve("kubernetes");
    try (LocalCluster cluster =
        new LocalCluster(
            Programs.find(kubernetes, null, null), SchedulerConfiguration.of(null, null), true)) {
      ProcessBuilder sh = new ProcessBuilder("sh", "-c", script).redirectErrorStream(true);
      sh.environment().put("KUBECONFIG", cluster.kubeconfig().toString());
      sh.environment().put("HOME", cluster.kubeconfig().getParent().toString());
      sh.environment()
          .put("PATH", kubernetes.resolveSibling("kubectl/bin") + ":" + System.getenv("PATH"));
      sh.environment().put("PAUSE", "1.5");
      Process process = sh.start();
      String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as(printed).isZero();
      String last = printed.substring(printed.lastIndexOf("NAMESPACE"));
      assertThat(last)
          .containsPattern("(?m)^\\w+ +vm\\d-twin .* n1 ")
          .containsPattern("(?m)^\\w+ +vm\\d (?!.* n1 ).*Pending");
    }
  }
}
