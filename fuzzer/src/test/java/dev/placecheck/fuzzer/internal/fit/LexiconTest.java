package dev.placecheck.fuzzer.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.specs.internal.Catalogue;
import java.util.List;
import org.testng.annotations.Test;

public class LexiconTest {
  @Test
  public void editsUseTheStringsThatAFieldIsDeclaredWith() {
    Oracle oracle =
        Catalogue.oracle()
            .extendedWith(
                new Source(
                    "mine",
"""
attribute marks(n : nodes) : list({level : "hard" | "soft" | "off"})
placement unmarked(v : vms, n : nodes) ::= !(m : marks(n)) level(m) /= "hard"
"""));
    Rule rule = oracle.rule("unmarked", Restriction.PLACEMENT);
    assertThat(Rewrites.of(List.of(rule.definition()), Lexicon.of(oracle, rule)))
        .extracting(Rewrite::text)
        .contains("\"soft\"")
        .anyMatch(text -> text.contains("& level(m) /= \"off\""));
  }
}
