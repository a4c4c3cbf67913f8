package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.CaseFiles;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.testng.annotations.Test;

public class ExplanationsTest {
  static Case parse(String members) {
    return CaseFiles.parse(("{'format': 2, " + members + "}").replace('\'', '"'), "test").value();
  }

  static final Case OVERBOOKED =
      parse(
          """
   'nodes': [{'id': 'N1', 'state': 'online', 'capacity': {'cpu': 2}}],
   'vms': [{'id': 'VM1', 'state': 'ready', 'demand': {'cpu': 4}}, {'id': 'VM2', 'state': 'ready', 'demand': {'cpu': 0}}],
   'plan': [{'action': 'bootVM', 'vm': 'VM1', 'to': 'N1', 'start': 0, 'end': 1}],
   'constraints': [{'name': 'overbook', 'restriction': 'discrete', 'args': ['N1', 'cpu', 150]}]""");

  static Case besideAHaltingNode(VmState state, ActionKind kind, String to) {
    return new Case(
        List.of(Runs.online("N1"), Runs.online("N2")),
        List.of(new Vm("VM1", state, "N1", Map.of())),
        List.of(
            Action.of(kind, "VM1", to, 0, 2),
            Action.of(ActionKind.SHUTDOWN_NODE, "N1", null, 1, 2)),
        List.of());
  }

  private static String sentence(Case source) {
    return Explanations.of(Runs.ORACLE, Runs.judge(source)).sentence();
  }

  @Test
  public void aFalseComparisonGivesItsNumbers() {
    assertThat(sentence(OVERBOOKED))
        .isEqualTo(
            "At the end of the plan 'bootVM VM1 to N1 [0,1)', VM1 is on N1, which breaks discrete overbook(N1, cpu, 150) as usage(active(N1), cpu) is 4 and must be at most 3.");
  }

  @Test
  public void aResumingVmIsPlacedWhereItBreaksTheRule() {
    assertThat(sentence(besideAHaltingNode(VmState.SLEEPING, ActionKind.RESUME, "N2")))
        .contains("VM1 (resuming to N2) still has its image on N1 and N1 is halting");
  }

  @Test
  public void plansThatPassThroughOneStateGetDifferentSentences() {
    assertThat(
            Stream.of(ActionKind.SHUTDOWN_VM, ActionKind.KILL, ActionKind.SUSPEND)
                .map(kind -> sentence(besideAHaltingNode(VmState.RUNNING, kind, null))))
        .allMatch(sentence -> sentence.contains("VM1 (stopping) is on N1 and N1 is halting"))
        .doesNotHaveDuplicates();
  }

  @Test
  public void aLongPlanIsToldByTheActionsOfItsCulprits() {
    assertThat(sentence(Runs.large(50, 1)))
        .startsWith(
            "At tick 30 of a plan with 'migrate VM30 to N1 [30,70)' and 'migrate VM31 to N2 [31,71)', ");
  }

  @Test
  public void theTerminalDrawsReadyVmsAndJudgesADiscreteRuleAtTheEnd() {
    List<String> lines =
        TimelineText.of(TimelineBuilder.of(Runs.ORACLE, Runs.judge(OVERBOOKED))).lines().toList();
    assertThat(lines)
        .anyMatch(line -> line.matches(" +VM2 +\\|ready -+"))
        .noneMatch(line -> line.contains("holds"));
    assertThat(lines.get(lines.size() - 1).indexOf("|VIOLATED"))
        .isEqualTo(lines.get(0).indexOf("tick 1"));
  }
}
