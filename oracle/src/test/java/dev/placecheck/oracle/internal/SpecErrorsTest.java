package dev.placecheck.oracle.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.lang.internal.SpecException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class SpecErrorsTest {
  private static final String HUNDRED =
      IntStream.range(0, 100)
          .mapToObj(Integer::toString)
          .collect(Collectors.joining(", ", "{", "}"));

  @DataProvider
  Object[][] errors() {
    return new Object[][] {
      {"1 + 6 / (card(vms) - 3) = 0", "6 / (card(vms) - 3)", "division by zero"},
      {"9223372036854775807 + 1 > 0", "9223372036854775807 + 1", "overflow"},
      {"sum([9223372036854775807, 1]) > 0", "sum([9223372036854775807, 1])", "overflow"},
      {"[1, 2][2] = 0", "[1, 2][2]", "index 2 is out of range for a list of 2"},
      {"!(n : nodes) capa(n, \"cpu\") > 0", "capa(n, \"cpu\")", "N2 has no capacity"},
      {"nodeState(none) = online", "nodeState(none)", "the node is none"},
      {"card(active([none][1])) = 0", "[none][1]", "index 1"},
    };
  }

  @Test(dataProvider = "errors")
  public void anErrorPointsAtItsTerm(String formula, String term, String message) {
    Oracle oracle = Oracles.of("rule ::= " + formula);
    assertThatThrownBy(() -> Oracles.judge(oracle))
        .isInstanceOfSatisfying(
            SpecException.class,
            e -> {
              assertThat(e.diagnostics().get(0).span().text()).isEqualTo(term);
              assertThat(e.getMessage()).startsWith("test.spec:1:").contains(message);
            });
  }

  @Test
  public void aCostlyFormulaRunsWithinTheBudget() {
    assertThat(
            Oracles.judge(Oracles.of("rule ::= !(a, b, c : " + HUNDRED + ") a + b >= -c")).holds())
        .isTrue();
  }

  @Test
  public void anEndlessFormulaIsStopped() {
    assertTooCostly("!(a, b, c, d, e, f : " + HUNDRED + ") true");
  }

  @Test
  public void aFormulaThatFillsMemoryWithCollectionsIsStopped() {
    assertTooCostly("!(a, b, c : " + HUNDRED + ") {[a, b, c]} /= {}");
  }

  private static void assertTooCostly(String formula) {
    Oracle oracle = Oracles.of("rule ::= " + formula);
    assertThatThrownBy(() -> Oracles.judge(oracle))
        .isInstanceOf(SpecException.class)
        .hasMessageContaining("too costly");
  }
}
