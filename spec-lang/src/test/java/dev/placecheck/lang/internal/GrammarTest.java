package dev.placecheck.lang.internal;

import static dev.placecheck.lang.internal.Fixtures.formula;
import static dev.placecheck.lang.internal.Fixtures.shape;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Spec;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class GrammarTest {
  @Test
  public void compilesThePublishedDefinitionsAsPrinted() {
    SpecSet specs =
        Fixtures.EMPTY.extendedWith(SpecFiles.read(Fixtures.RESOURCES.resolve("talk.spec")));
    assertThat(specs.all())
        .extracting(spec -> spec.name() + " " + shape(spec.continuous().body()))
        .containsExactly(
            "toRunning ALL[v](EVERY VM, IMPLIES(EQUAL(vmState(v), running), MEMBER(INITIALLY(vmState(v)), SET(ready, running, sleeping))))",
            "noVMsOnOfflineNodes ALL[n](EVERY NODE, IMPLIES(NOT(EQUAL(nodeState(n), online)), EQUAL(CARD(hosted(n)), 0)))",
            "MaxOnline LESS_OR_EQUAL(CARD(SET[i](i, ns, EQUAL(nodeState(i), online))), nb)",
            "lonely ALL[i](vs, IMPLIES(EQUAL(vmState(i), running), SUBSET(DIFFERENCE(colocated(i), SET(i)), vs)))");
  }

  @DataProvider
  public Object[][] formulas() {
    return new Object[][] {
      {"25 > 12", "GREATER(25, 12)"},
      {"i < 9223372036854775807", "LESS(i, 9223372036854775807)"},
      {"~i = 1", "NOT(EQUAL(i, 1))"},
      {"~~true & false", "AND(NOT(NOT(true)), false)"},
      {"true | false & true", "OR(true, AND(false, true))"},
      {"true | false --> true", "IMPLIES(OR(true, false), true)"},
      {"true --> false --> true", "IMPLIES(true, IMPLIES(false, true))"},
      {"true --> false <--> true —> false", "IFF(IMPLIES(true, false), IMPLIES(true, false))"},
      {
        "1 + 2 * -3 >= 4 - 5 - 6",
        "GREATER_OR_EQUAL(ADD(1, MULTIPLY(2, NEGATE(3))), SUBTRACT(SUBTRACT(4, 5), 6))"
      },
      {"-8 / 4 / 2<-1", "LESS(DIVIDE(DIVIDE(NEGATE(8), 4), 2), NEGATE(1))"},
      {
        "vs \\/ vs /\\ vms - vs = vs + vs",
        "EQUAL(DIFFERENCE(UNION(vs, INTERSECTION(vs, EVERY VM)), vs), UNION(vs, vs))"
      },
      {
        "true & !(x, y : vs) x = y | false <--> true",
        "AND(true, ALL[x, y](vs, IFF(OR(EQUAL(x, y), false), true)))"
      },
      {"(?(x : l) true) & false", "AND(SOME[x](l, true), false)"},
      {"~?(x : vs) true & false", "NOT(SOME[x](vs, AND(true, false)))"},
      {"!(x /: vs) (true)", "ALL[x](DIFFERENCE(EVERY VM, vs), true)"},
      {"!(x /: l) true", "ALL[x](DIFFERENCE(EVERY VM, SET[element](l, l)), true)"},
      {
        "^host(l[i + 1]) /= $host(v)",
        "NOT(EQUAL(INITIALLY(host(INDEX(l, ADD(i, 1)))), FINALLY(host(v))))"
      },
      {"^hosted(n) - vs /<: vs", "NOT(SUBSET(DIFFERENCE(INITIALLY(hosted(n)), vs), vs))"},
      {"groups /<<: nodes", "NOT(DISJOINT_SUBSETS(groups, EVERY NODE))"},
      {"?(g : groups) hosts(v) <: g", "SOME[g](groups, SUBSET(hosts(v), g))"},
      {
        "sum([1. x : vms, v : vs]) /: range(l)",
        "NOT(MEMBER(SUM(LIST[x](1, EVERY VM, MEMBER(v, vs))), RANGE(l)))"
      },
      {"(i < 1) = (host(v) = none)", "EQUAL(LESS(i, 1), EQUAL(host(v), none))"},
      {"/* a */ true /**/ & // b\r false /** c */", "AND(true, false)"},
    };
  }

  @Test(dataProvider = "formulas")
  public void readsOperatorsWithTheirPrecedence(String text, String tree) {
    assertThat(shape(formula(text))).isEqualTo(tree);
  }

  @Test
  public void spansCoverWholeExpressionsWithBalancedParentheses() {
    Expr comparison = formula("/* 😀 */ ((i + 1) * (2) < (3))");
    assertThat(comparison.span().text()).isEqualTo("(i + 1) * (2) < (3)");
    assertThat(comparison.children())
        .extracting(e -> e.span().text())
        .containsExactly("(i + 1) * (2)", "3");
  }

  @Test
  public void namesMayUseAnyScriptAndEitherFormOfAnAccent() {
    SpecSet specs =
        Fixtures.specs("Séparé(машина : vms, 𠮷 <: vms, é : int) ::= машина : 𠮷 & e\u0301 > 0");
    assertThat(specs.find("SE\u0301PARÉ")).map(Spec::name).contains("Séparé");
  }

  @Test
  public void stringsHaveTwoEscapes() {
    assertThat(((Expr.Text) formula("r = \"a\\\"$1\\\\ // b\"").children().get(1)).value())
        .isEqualTo("a\"$1\\ // b");
  }
}
