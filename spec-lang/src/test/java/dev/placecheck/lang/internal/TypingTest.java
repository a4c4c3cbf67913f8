package dev.placecheck.lang.internal;

import static dev.placecheck.lang.internal.Fixtures.formula;
import static dev.placecheck.lang.internal.Fixtures.shape;
import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.lang.internal.tree.Type.ListOf;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import dev.placecheck.lang.internal.tree.Type.SetOf;
import java.util.List;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class TypingTest {
  @DataProvider
  public Object[][] openTerms() {
    return new Object[][] {
      {"vmState(v) = booting", "booting", Scalar.VM_STATE},
      {"booting = nodeState(n)", "booting", Scalar.NODE_STATE},
      {"nodeState(n) : {booting}", "booting", Scalar.NODE_STATE},
      {"^nodeState(n) /: [booting, online]", "booting", Scalar.NODE_STATE},
      {"?(s : {booting, halting}) true", "booting", Scalar.NODE_STATE},
      {"booting : {nodeState(x) . x : nodes}", "booting", Scalar.NODE_STATE},
      {"{booting . x : nodes} = {online}", "booting", Scalar.NODE_STATE},
      {"[booting][0] = online", "booting", Scalar.NODE_STATE},
      {"cons(v, \"cpu\") > 0", "\"cpu\"", Scalar.RESOURCE},
      {"\"cpu\" : resources", "\"cpu\"", Scalar.RESOURCE},
      {"?(x : {\"cpu\"} /\\ resources) true", "\"cpu\"", Scalar.RESOURCE},
      {"\"a\" = \"b\"", "\"a\"", Scalar.STRING},
      {"weight([], \"cpu\") > 0", "\"cpu\"", Scalar.STRING},
      {"weight(nodes, \"cpu\") > 0", "\"cpu\"", Scalar.RESOURCE},
      {"{} = vs", "{}", new SetOf(Scalar.VM)},
      {"{} + {} <: nodes", "{}", new SetOf(Scalar.NODE)},
      {"{} : groups", "{}", new SetOf(Scalar.NODE)},
      {"{{}, vs} <<: vms", "{}", new SetOf(Scalar.VM)},
      {"{} <<: vms", "{}", new SetOf(new SetOf(Scalar.VM))},
      {"groups <<: {}", "{}", new SetOf(Scalar.NODE)},
      {"v : []", "[]", new ListOf(Scalar.VM)},
      {"sum([]) = 0", "[]", new ListOf(Scalar.INT)},
      {"?(a : actions(n)) kind(a) = bootNode", "bootNode", Scalar.ACTION_KIND},
    };
  }

  @Test(dataProvider = "openTerms")
  public void aTermTakesItsTypeFromItsPlace(String text, String term, Type type) {
    assertThat(all(formula(text)).filter(e -> e.span().text().equals(term)).map(Expr::type))
        .containsOnly(type);
  }

  @Test
  public void anOverloadIsChosenByItsArguments() {
    assertThat(formula("actions(v) = actions(n)").children())
        .extracting(e -> ((Expr.FunctionCall) e).function().parameters())
        .containsExactly(List.of(Scalar.VM), List.of(Scalar.NODE));
  }

  @Test
  public void runningIsAStateAFunctionAndAConstraint() {
    SpecSet specs =
        Fixtures.specs(
            """
        discrete up(v : vms) ::= running(v)
        discrete running(v : vms) ::= vmState(v) = running & v : running(host(v))
        """);
    assertThat(specs.all())
        .extracting(spec -> shape(spec.discrete().body()))
        .containsExactly(
            "SPEC running(v)", "AND(EQUAL(vmState(v), running), MEMBER(v, running(host(v))))");
  }

  @Test
  public void aConstraintMayHaveTheNameAndParametersOfAFunction() {
    SpecSet specs =
        Fixtures.specs("hosted(n : nodes) ::= hosted(n) /= {}  all ::= !(n : nodes) hosted(n)");
    assertThat(specs.all())
        .extracting(spec -> shape(spec.continuous().body()))
        .containsExactly("NOT(EQUAL(hosted(n), SET()))", "ALL[n](EVERY NODE, SPEC hosted(n))");
  }

  @Test
  public void anInnerVariableHidesAnOuterOneInItsBodyOnly() {
    Expr formula = formula("(?(v : hosts(v)) v = n) & v : vs");
    assertThat(all(formula).filter(e -> e.span().text().equals("v")).map(Expr::type))
        .containsExactly(Scalar.VM, Scalar.NODE, Scalar.VM);
  }

  private static Stream<Expr> all(Expr expr) {
    return Stream.concat(Stream.of(expr), expr.children().stream().flatMap(TypingTest::all));
  }
}
