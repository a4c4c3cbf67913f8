package dev.placecheck.lang.internal;

import static dev.placecheck.lang.internal.Fixtures.shape;
import static dev.placecheck.lang.internal.Fixtures.specs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Spec;
import java.util.List;
import org.testng.annotations.Test;

public class SpecSetTest {
  private static final SpecSet BASE =
      specs("maxOnline(i : int) ::= i = 1  caller(i : int) ::= maxonline(i)");

  @Test
  public void readsEveryPartOfADefinition() {
    Definition definition =
        specs(
                """
        /**
         * First line.
         *
         * Second line.
         * @version 3
         */
        // aside
        discrete over(n : nodes, r : resources, i : int) lifts(n, r) requires i >= 100 lifts(n, "mem") ::= true // end
        """)
            .all()
            .get(0)
            .discrete();
    assertThat(definition.doc()).isEqualTo("First line.\n\nSecond line.");
    assertThat(definition.version()).isEqualTo(3);
    assertThat(shape(definition.requires())).isEqualTo("GREATER_OR_EQUAL(i, 100)");
    assertThat(definition.lifts())
        .extracting(lift -> shape(lift.resource()))
        .containsExactly("r", "\"mem\"");
    assertThat(definition.span().text()).startsWith("discrete over").endsWith("::= true");
  }

  @Test
  public void readsEveryShapeOfParameter() {
    assertThat(specs(Fixtures.HEADER + " ::= true").all().get(0).parameters())
        .extracting(p -> p.shape() + " " + p.element())
        .containsExactly(
            "ONE VM", "ONE NODE", "ONE RESOURCE", "ONE INT", "SUBSET VM", "GROUPS NODE", "LIST VM");
  }

  @Test
  public void aCoreRuleIsContinuousOnly() {
    Spec rule = specs("rule ::= true").all().get(0);
    assertThat(rule.discrete()).isNull();
    assertThat(rule.continuous().doc()).isEmpty();
    assertThat(rule.continuous().version()).isEqualTo(1);
  }

  @Test
  public void callsReachFinishedDefinitionsInAnyOrderAndAnyFile() {
    SpecSet specs =
        Fixtures.EMPTY.extendedWith(
            List.of(
                new Source("a", "a(i : int) ::= b(i)  discrete c(i : int) ::= i = 1"),
                new Source("empty", "// nothing"),
                new Source("b", "b(i : int) ::= c(i)  continuous C(j : int) ::= j = 2")));
    Spec c = callee(callee(specs.find("A").orElseThrow()));
    assertThat(specs.all()).extracting(Spec::name).containsExactly("a", "c", "b");
    assertThat(specs.find("c")).containsSame(c);
    assertThat(shape(c.discrete().body()) + shape(c.continuous().body()))
        .isEqualTo("EQUAL(i, 1)EQUAL(j, 2)");
    assertThat(specs.notices()).isEmpty();
  }

  @Test
  public void aLaterLayerReplacesOnlyTheRestrictionsThatItCovers() {
    SpecSet specs = extended("discrete MaxOnline(i : int) ::= i = 2");
    Spec spec = specs.all().get(0);
    assertThat(spec.name()).isEqualTo("maxOnline");
    assertThat(shape(spec.discrete().body()) + shape(spec.continuous().body()))
        .isEqualTo("EQUAL(i, 2)EQUAL(i, 1)");
    assertThat(specs.notices())
        .extracting(Diagnostic::render)
        .containsExactly(
            """
        user.spec:1:10:
          discrete MaxOnline(i : int) ::= i = 2
                   ^^^^^^^^^
        notice: this replaces the discrete `maxOnline` of test.spec""");
  }

  @Test
  public void earlierCallsKeepTheirMeaningAndLaterOnesTakeTheNew() {
    SpecSet specs = extended("mine(v : vms) ::= maxOnline(v)  maxOnline(v : vms) ::= true");
    assertThat(BASE.find("maxOnline")).containsSame(callee(specs.find("caller").orElseThrow()));
    assertThat(specs.find("maxOnline")).containsSame(callee(specs.find("mine").orElseThrow()));
    assertThat(BASE.find("mine")).isEmpty();
  }

  @Test
  public void replacingOneRestrictionKeepsTheParameters() {
    assertThatThrownBy(() -> extended("continuous maxOnline(v : vms) ::= true"))
        .hasMessageContaining("takes a VM here, but an integer at test.spec:1:1");
  }

  @Test
  public void addingTheMissingRestrictionReplacesNothing() {
    SpecSet specs =
        specs("discrete a(i : int) ::= true")
            .extendedWith(List.of(new Source("user.spec", "continuous a(i : int) ::= false")));
    assertThat(Coverage.of(specs.all().get(0))).isEqualTo(Coverage.BOTH);
    assertThat(specs.notices()).isEmpty();
  }

  @Test
  public void aFormulaRefersToTheGivenParametersAndMayCallSpecs() {
    List<Parameter> parameters = BASE.all().get(0).parameters();
    Expr call = BASE.formula(new Source("--assume", "caller(i)"), parameters);
    assertThat(shape(call)).isEqualTo("SPEC caller(i)");
    assertThat(((Expr.Reference) call.children().get(0)).variable())
        .isSameAs(parameters.get(0).variable());
  }

  private static SpecSet extended(String text) {
    return BASE.extendedWith(List.of(new Source("user.spec", text)));
  }

  private static Spec callee(Spec caller) {
    return ((Expr.SpecCall) caller.discrete().body()).callee();
  }
}
