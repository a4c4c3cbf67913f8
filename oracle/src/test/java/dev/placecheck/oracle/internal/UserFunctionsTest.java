package dev.placecheck.oracle.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.model.BadInputException;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class UserFunctionsTest {
  private final Functions functions = scan("good");

  @Test
  public void aFunctionIsCalledAgainWhenWhatItReadChanges() {
    Oracle oracle = Oracles.of("rule ::= !(n : nodes) sleepers(n) = ^sleepers(n)", functions);
    assertThat(Oracles.judge(oracle).first().tick()).isEqualTo(4);
  }

  @DataProvider
  Object[] truths() {
    return new Object[] {
      "answer() = 42",
      "between(1, 2, 3) & ~between(1, 4, 3)",
      "{name(v) . v : vms} = {\"VM1\", \"VM2\", \"VM3\"}",
      "{name(n) . n : nodes} = {\"N1\", \"N2\"}",
      "reversed([{ready}, {booting, running}]) = [{running, booting}, {ready}]",
      "!(n : nodes) !(v : vms) v : active(n) <--> has(active(n), v)",
    };
  }

  @Test(dataProvider = "truths")
  public void valuesCrossIntoJavaAndBack(String formula) {
    assertThat(Oracles.judge(Oracles.of("rule ::= " + formula, functions)).holds()).isTrue();
  }

  @DataProvider
  Object[][] failures() {
    return new Object[][] {
      {"broken()", "broken failed: java.lang.IllegalStateException: out of order"},
      {"nothing() = \"\"", "nothing returned null"},
      {"card(holes()) = 1", "holes returned a collection with null in it"},
      {"stranger() : vms", "stranger returned VmRef[index=3], which the case does not have"},
    };
  }

  @Test(dataProvider = "failures")
  public void aFailureIsAnErrorOfTheSpecAtTheCall(String formula, String message) {
    Oracle oracle = Oracles.of("rule ::= " + formula, functions);
    assertThatThrownBy(() -> Oracles.judge(oracle))
        .isInstanceOf(SpecException.class)
        .hasMessageContainingAll("test.spec:1:", message);
  }

  @Test
  public void theJavaSignatureGivesTheType() {
    assertThatThrownBy(() -> Oracles.of("rule ::= !(v : vms) sleepers(v) = 0", functions))
        .isInstanceOf(SpecException.class)
        .hasMessageContainingAll("test.spec:1:30", "node");
  }

  @DataProvider
  Object[][] unusable() {
    return new Object[][] {
      {"goo", "has no @SpecFunction method"},
      {"instance", "NotStatic.one cannot be called\nMake it a public static method"},
      {"badtype", "Fraction.half uses the type double"},
      {"clash", "Clash.host has the name and parameters of"},
    };
  }

  @Test(dataProvider = "unusable")
  public void anUnusableFunctionIsRefusedWhenItIsFound(String name, String message) {
    assertThatThrownBy(() -> scan(name))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  private static Functions scan(String name) {
    return Functions.including(
        List.of("dev.placecheck.oracle.samples." + name), UserFunctionsTest.class.getClassLoader());
  }
}
