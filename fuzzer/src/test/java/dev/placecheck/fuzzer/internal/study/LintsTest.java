package dev.placecheck.fuzzer.internal.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.Diagnostic;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.oracle.internal.Functions;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.specs.internal.Catalogue;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class LintsTest {
  private static List<String> warnings(Oracle oracle, String name) {
    return Lints.definitions(oracle).values().stream()
        .filter(rules -> rules.get(0).name().equals(name))
        .flatMap(rules -> Lints.of(oracle, rules).stream())
        .map(Diagnostic::message)
        .toList();
  }

  @DataProvider
  public Object[][] specs() {
    return new Object[][] {
      {"discrete s(n : nodes) ::= active(n) <: vms", List.of("`s` always holds")},
      {"discrete s(v : vms) ::= card(hosts(v)) = 2", List.of("`s` never holds")},
      {"s(v : vms) ::= card(hosts(v)) < 2", List.of("discrete `s` always holds")},
      {
        "s(v : vms, nb : int) requires nb > 0 ::= hosts(v) = {}",
        List.of("the parameter `nb` has no effect")
      },
      {
        "discrete s(v : vms, w : vms) ::= hosts(v) = {} & w = w",
        List.of("the parameter `w` has no effect")
      },
      {"s(vs <: vms) ::= !(a, b : vs) hosts(a) = {}", List.of("the variable `b` has no effect")},
      {
        "discrete s(vs <: vms) ::= !(a, b : vs) hosts(a) = {} & b : vs",
        List.of("the variable `b` has no effect")
      },
      {
        "discrete s(v : vms) requires v /: vms ::= hosts(v) = {}",
        List.of("no case was found that meets this `requires`")
      },
      {"s(n : nodes) ::= running(n) = {}", List.of("continuous `s` ignores booting VMs")},
      {
        "s(v : vms, n : nodes) ::= vmState(v) /= resuming --> n /: hosts(v)",
        List.of("continuous `s` ignores resuming VMs")
      },
      {
        "s(v : vms, n : nodes) ::= hosts(v) /= {} --> host(v) /= n",
        List.of("continuous `s` ignores migrating VMs")
      },
      {"s(n : nodes) ::= nodeState(n) /= online", List.of("continuous `s` ignores booting nodes")},
      {"discrete s(n : nodes) ::= running(n) = {}", List.of()},
      {"s(vs <: vms, nb : int) ::= sum([1 . v : vs]) <= nb", List.of()},
      // Only a case larger than the small scope breaks this one.
      {"s(n : nodes) ::= card(active(n)) < 4", List.of()},
      {"s(n : nodes, nb : int) requires nb >= 1000 ::= card(active(n)) * 700 <= nb", List.of()},
    };
  }

  @Test(dataProvider = "specs")
  public void warnsOfEachMistakeAndNoOther(String spec, List<String> expected) {
    assertThat(
            warnings(
                Catalogue.oracle(Functions.builtIn(), List.of(new Source("my.spec", spec))), "s"))
        .isEqualTo(expected);
  }

  @Test
  public void aRuleOnBalanceMayBreakAsAMigrationEnds() {
    assertThat(warnings(Catalogue.oracle(), "topologySpread")).isEmpty();
  }
}
