package dev.placecheck.btrplace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.Case;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.Remarking;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.testng.annotations.Test;

public class RelocationTest {
  private static final Path EXAMPLES =
      Path.of("../../specs/src/main/resources/dev/placecheck/specs/examples");

  /**
   * Returns the catalogue's examples on the network and on post-copy that BtrPlace can be held to.
   */
  private static List<StoredCase> examples() {
    return Stream.concat(
            CaseFiles.read(EXAMPLES.resolve("network.jsonl")).stream()
                .filter(example -> example.value().constraints().get(0).args().contains(true))
                .filter(example -> example.value().plan().get(0).attributes().isEmpty()),
            CaseFiles.read(EXAMPLES.resolve("sync.jsonl")).stream()
                .filter(example -> example.note().contains("post-copy")))
        .toList();
  }

  @Test
  public void plansExactlyTheExamplesThatHold() {
    assertThat(examples())
        .hasSizeGreaterThan(10)
        .allSatisfy(
            example ->
                assertThat(Cases.ask(Mode.PINNED, example.value()))
                    .as(example.note())
                    .isInstanceOf(
                        example.expect().holds() ? Answer.Planned.class : Answer.Refused.class));
  }

  @Test
  public void exportedTestsGetTheSameAnswers() throws Exception {
    List<String> sources =
        examples().stream()
            .map(
                example ->
                    Cases.BTRPLACE
                        .export(
                            Cases.question(Mode.PINNED, example.value()),
                            example.expect().holds(),
                            example.note())
                        .orElseThrow())
            .toList();
    assertThat(ExportedTests.run(sources)).containsOnly(Optional.empty());
  }

  @Test
  public void aReinstantiationComesBackAsOneMigration() {
    Case copied = CaseFiles.read(EXAMPLES.resolve("cloning.jsonl")).get(0).value();
    assertThat(Cases.ask(Mode.PINNED, copied)).isEqualTo(new Answer.Planned(copied.plan()));
  }

  @Test
  public void aRemarkNamesTheViewThatPostCopyNeeds() {
    Case refused =
        examples().stream()
            .filter(example -> example.note().contains("only end together"))
            .findFirst()
            .orElseThrow()
            .value();
    Question question = Cases.question(Mode.PINNED, refused);
    assertThat(((Remarking) Cases.BTRPLACE).remarksOn(question, Cases.BTRPLACE.ask(question)))
        .anyMatch(remark -> remark.text().contains("attach a network view"));
  }

  @Test
  public void aCopyBootsInOneTickWhateverItsOriginalTakes() {
    Case copied = CaseFiles.read(EXAMPLES.resolve("cloning.jsonl")).get(0).value();
    Action slow =
        copied.plan().get(0).withAttributes(Map.of("copy", Map.of("forging", 2, "booting", 2)));
    assertThat(Cases.ask(Mode.PINNED, copied.withPlan(List.of(slow))))
        .isEqualTo(new Answer.Planned(copied.plan()));
    assertThat(Cases.BTRPLACE.dialect().constraints().get("cloning").limit().orElseThrow())
        .contains("booting");
  }
}
