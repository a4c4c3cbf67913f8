package dev.placecheck.lang.internal;

import static dev.placecheck.lang.internal.Fixtures.specs;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.lang.internal.tree.Source;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class LimitsTest {
  @DataProvider
  public Object[][] nestings() {
    return new Object[][] {
      {"(", "true", ")"},
      {"~", "true", ""},
      {"true & ", "true", ""},
      {"true --> ", "true", ""},
      {"!(x : vms) ", "true", ""},
      {"$", "true", ""},
    };
  }

  @Test(dataProvider = "nestings")
  public void nestingIsAcceptedUpToTheLimitOnly(String before, String core, String after) {
    IntFunction<String> nested =
        depth -> "a ::= " + before.repeat(depth - 1) + core + after.repeat(depth - 1);
    assertThat(specs(nested.apply(Limits.DEPTH)).all()).hasSize(1);
    assertTooDeep(nested.apply(Limits.DEPTH + 1));
    assertTooDeep(nested.apply(10_000));
  }

  @Test
  public void boundVariablesCountAsLevels() {
    assertTooDeep(
        "a ::= " + ("!(" + lines(150, i -> "x" + i + ",") + "y : vms) ").repeat(2) + "true");
  }

  @Test
  public void callsCountAsLevelsAcrossLayers() {
    assertTooDeep(lines(5_000, i -> "d" + i + " ::= d" + (i + 1)) + "d5000 ::= true");
    SpecSet deep = specs("deep ::= " + "~".repeat(150) + "true");
    assertThatThrownBy(
            () ->
                deep.extendedWith(List.of(new Source("user", "a ::= " + "~".repeat(60) + "deep"))))
        .hasMessageContaining("levels deep");
  }

  @Test
  public void callsThatDoubleAtEachStepAreRefused() {
    assertThatThrownBy(
            () ->
                specs(
                    lines(60, i -> "d" + i + " ::= d" + (i + 1) + " & d" + (i + 1))
                        + "d60 ::= true"))
        .hasMessageContaining("more than 100000 terms");
  }

  @Test
  public void nestedOverloadsAreCheckedOnce() {
    String nested = "weight({x . x : vms, 0 < ".repeat(60) + "1" + "}, \"cpu\")".repeat(60);
    assertThat(specs("a ::= 0 < " + nested).all()).hasSize(1);
  }

  @Test
  public void sizesHaveLimits() {
    assertThatThrownBy(() -> specs(" ".repeat(Limits.FILE_BYTES + 1)))
        .hasMessageContaining("1 MiB");
    assertThatThrownBy(() -> specs("a".repeat(201) + " ::= true"))
        .hasMessageContaining("longer than 200");
    assertThatThrownBy(() -> specs("a ::= 0 < card(" + "{".repeat(9) + "1" + "}".repeat(9) + ")"))
        .hasMessageContaining("more than 8 deep");
  }

  @Test
  public void atMostTwentyMistakesAreReported() {
    assertThatThrownBy(() -> specs(lines(100, i -> "d" + i + " ::= 1")))
        .isInstanceOfSatisfying(SpecException.class, e -> assertThat(e.diagnostics()).hasSize(20));
  }

  private static void assertTooDeep(String text) {
    assertThatThrownBy(() -> specs(text))
        .isInstanceOf(SpecException.class)
        .hasMessageContaining("more than 200 levels deep");
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
  }
}
