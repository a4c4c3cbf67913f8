package dev.placecheck.campaign.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Functions;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.specs.internal.Catalogue;
import java.util.List;
import org.testng.annotations.Test;

public class FormulasTest {
  @Test
  public void aSpecThatCallsASignatureHasNoFormula() {
    Oracle oracle =
        Catalogue.oracle(
            Functions.builtIn(),
            List.of(
                new Source("mine.spec", "a(v : vms) ::= true  b(v : vms) ::= a(v) & ban(v, {})")));
    assertThat(Formulas.has(oracle.rule("b", Restriction.DISCRETE))).isFalse();
    assertThat(Formulas.has(oracle.rule("ban", Restriction.DISCRETE))).isTrue();
  }
}
