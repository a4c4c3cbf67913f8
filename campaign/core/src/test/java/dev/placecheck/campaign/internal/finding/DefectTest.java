package dev.placecheck.campaign.internal.finding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.campaign.internal.Campaigns;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.explain.Narrator;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.run.Run;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.testng.annotations.Test;

/** Which findings are one defect, how defects rank, and which case shows one. */
public class DefectTest {
  /** Keeps the stacks, which the silent one does not. */
  private static final Narrator STACKS =
      (oracle, mode, outcome) ->
          new Explanation(
              "",
              List.of(),
              Narrator.SILENT.explain(oracle, mode, outcome).timeline(),
              null,
              "",
              outcome.framesThatMatter(),
              List.of(),
              null);

  private static RunResult run(Examiner examiner, Job job) {
    return new Run(new Diagnoser(examiner, STACKS), job, null, null).execute(2);
  }

  private static RunResult run(long tests, String... constraints) {
    return run(Campaigns.PINNED, Campaigns.job(tests, constraints));
  }

  private static List<Defect> ofSpoilt(
      long tests, BiFunction<Question, Answer, Answer> spoil, String... constraints) {
    return run(
            Campaigns.examiner(Campaigns.spoilt(spoil), Mode.PINNED),
            Campaigns.job(tests, constraints))
        .defects();
  }

  private static boolean has(Question question, ActionKind kind) {
    return question.problem().plan().stream().anyMatch(action -> action.kind() == kind);
  }

  private static List<Defect> labelled(RunResult result, Label label) {
    return result.defects().stream()
        .filter(defect -> defect.lead().diagnosis().label() == label)
        .toList();
  }

  @Test
  public void variantsByKindOfActionAreOneDefect() {
    for (RunResult result : List.of(run(1000, "noVMsOnOfflineNodes"), run(1000, "gather"))) {
      assertThat(result.findings()).hasSizeGreaterThan(1);
      assertThat(result.defects()).hasSize(1);
    }
  }

  @Test
  public void twinsAreOneDefectAndAnotherCauseIsNot() {
    assertThat(run(300, "overbook").defects())
        .extracting(defect -> defect.findings().size() + " " + defect.oddities())
        .containsExactly("1 []", "2 [ZERO_LIMIT]");
  }

  @Test
  public void harmRanksFirstAmongOrdinaryCases() {
    assertThat(run(Campaigns.PINNED, Campaigns.job(300, Campaigns::continuous, "lonely")).defects())
        .extracting(defect -> defect.lead().diagnosis().label() + " " + defect.oddities())
        .containsExactly(
            "under-filtering []",
            "crash []",
            "over-filtering []",
            "under-filtering [STARTS_VIOLATED]");
  }

  @Test
  public void refusalsOfTwoKindsOfActionStayApart() {
    assertThat(
            ofSpoilt(
                200,
                (question, answer) ->
                    has(question, ActionKind.MIGRATE) || has(question, ActionKind.BOOT_NODE)
                        ? new Answer.Refused("")
                        : answer,
                "root"))
        .extracting(defect -> defect.lead().diagnosis().example().plan().get(0).kind())
        .containsExactlyInAnyOrder(ActionKind.MIGRATE, ActionKind.BOOT_NODE);
  }

  @Test
  public void aCheckThatThrowsForTwoConstraintsDoesNotJoinThem() {
    Answer crash = Answer.Crashed.of(new IllegalStateException("bad plan"));
    assertThat(
            ofSpoilt(
                50,
                (question, answer) -> question.problem().constraints().isEmpty() ? answer : crash,
                "root",
                "quarantine"))
        .extracting(defect -> defect.lead().diagnosis().constraint())
        .containsExactlyInAnyOrder("root", "quarantine");
  }

  @Test
  public void aCrashIsShownOnAnOrdinaryCaseThatIsSavedBesideTheFinding() throws IOException {
    RunResult result = run(100, "split", "among");
    Path folder = Files.createTempDirectory(Path.of("target"), "defects");
    try (RunFolder out = RunFolder.unused(folder)) {
      out.save(result);
    }
    Defect split = labelled(result, Label.CRASH).get(0);
    Diagnosis shown = split.lead().diagnosis();
    assertThat(split.findings())
        .extracting(finding -> finding.diagnosis().constraint())
        .containsExactly("split", "split");
    assertThat(split.oddities()).isEmpty();
    assertThat(RunFolder.fileOf(shown)).startsWith("witnesses/");
    Case saved = CaseFiles.read(folder.resolve(RunFolder.fileOf(shown))).get(0).value();
    assertThat(saved.nodes()).isNotEmpty();
    assertThat(saved.constraints().get(0).groups(0)).isNotEmpty().doesNotContain(List.of());
    assertThat(Campaigns.examine(Campaigns.ORACLE.bind(saved, "witness")).label())
        .isEqualTo(Label.CRASH);
    assertThat(RunFolder.savedIn(folder)).hasSameSizeAs(result.findings());

    Defect last = result.defects().get(result.defects().size() - 1);
    assertThat(last.oddities()).containsExactly(Oddity.EMPTY_ARGUMENT);
    assertThat(RunFolder.read(folder).defects()).isEqualTo(result.defects());
  }

  @Test
  public void placementsThatDifferInComparedValuesHaveOneForm() {
    assertThat(form("a", "b", "In"))
        .isEqualTo(form("b", "c", "In"))
        .isNotEqualTo(form("a", "a", "In"))
        .isNotEqualTo(form("a", "b", "NotIn"));
  }

  private static Case form(String offered, String wanted, String operator) {
    return PlacementForm.of(
        new Case(
            List.of(
                new Node(
                    "N1",
                    NodeState.ONLINE,
                    Map.of(),
                    Map.of("images", List.of(Map.of("os", offered))))),
            List.of(
                new Vm(
                    "VM1",
                    VmState.READY,
                    null,
                    Map.of(),
                    Map.of("image", Map.of("os", wanted, "operator", operator)))),
            List.of(Action.of(ActionKind.BOOT_VM, "VM1", "N1", 0, 1)),
            List.of()));
  }
}
