package dev.placecheck.specs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class ExamplesTest {
  private static final Path FOLDER = Path.of("src/main/resources/dev/placecheck/specs/examples");

  private final Oracle oracle = Catalogue.oracle();

  @DataProvider
  Object[] names() {
    return oracle.specs().all().stream().map(Spec::name).toArray();
  }

  @Test(dataProvider = "names")
  public void eachExampleHoldsOrBreaksItsOwnRuleAlone(String name) {
    for (StoredCase example : examples(name)) {
      Trial trial = oracle.bind(example.value(), example.origin());
      Verdict verdict = oracle.judge(trial);
      assertThat(example.note()).as(example.origin()).isNotBlank();
      assertThat(
              verdict.violations().stream()
                  .map(violation -> violation.use().rule().name())
                  .toList())
          .as("%s: %s", example.origin(), example.note())
          .isEqualTo(example.expect().holds() ? List.of() : List.of(name));
      assertThat(oracle.judgeFromScratch(trial)).as(example.origin()).isEqualTo(verdict);
    }
  }

  @Test(dataProvider = "names")
  public void eachRestrictionHasBothVerdicts(String name) {
    Spec spec = oracle.spec(name);
    for (Restriction restriction : Oracle.restrictionsOf(spec)) {
      assertThat(examples(name))
          .filteredOn(
              example ->
                  spec.isCoreRule() || uses(example.value().constraints(), name, restriction))
          .extracting(example -> example.expect().holds())
          .as("%s %s", restriction, name)
          .contains(true, false);
    }
  }

  @Test
  public void eachFileBelongsToASpec() {
    assertThat(FOLDER.toFile().list()).hasSameSizeAs(names());
  }

  private static boolean uses(List<Constraint> constraints, String name, Restriction restriction) {
    return constraints.stream()
        .anyMatch(use -> use.name().equals(name) && use.restriction() == restriction);
  }

  private static List<StoredCase> examples(String name) {
    return CaseFiles.read(FOLDER.resolve(name + ".jsonl"));
  }
}
