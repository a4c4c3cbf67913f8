package dev.placecheck.specs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Oracle;
import org.testng.annotations.Test;

public class CatalogueTest {
  @Test
  public void everySpecCompilesAndIsDocumented() {
    Oracle oracle = Catalogue.oracle();
    assertThat(oracle.coreRules()).hasSize(5);
    assertThat(oracle.specs().all()).hasSizeGreaterThanOrEqualTo(32);
    for (Spec spec : oracle.specs().all()) {
      for (Restriction restriction : Oracle.restrictionsOf(spec)) {
        assertThat(oracle.rule(spec.name(), restriction).definition().doc())
            .as(spec.name())
            .isNotBlank();
      }
    }
  }
}
