package dev.placecheck.model.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import java.util.List;

/** Makes one dialect out of another. */
public final class Dialects {
  private Dialects() {}

  /**
   * Returns what a scheduler can be asked in scenarios: the rules that it keeps there, and its
   * other constraints, among which are its core rules.
   */
  public static Dialect inScenarios(Dialect whole) {
    ScenarioSupport support =
        whole
            .scenarios()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "the scheduler has the mode scenario, but its dialect does not say which scenarios it plays\nDeclare them, as docs/scenarios.md says."));
    Dialect.Builder dialect =
        Dialect.builder()
            .scenarios(support)
            .actions(List.of(ActionKind.BOOT_VM))
            .planSize(0, 1)
            .vmStates(List.of(VmState.READY, VmState.RUNNING))
            .resources(whole.resources())
            .maxQuantity(whole.maxQuantity());
    whole.attributes().ifPresent(dialect::attributes);
    whole.lacking().forEach(dialect::lacking);
    whole
        .constraints()
        .forEach(
            (name, terms) -> {
              if (!terms.restrictions().contains(Restriction.PLACEMENT)) {
                dialect.constraint(name, terms);
              }
            });
    support
        .rules()
        .forEach(
            name ->
                dialect.constraint(
                    name,
                    whole.constraints().getOrDefault(name, Support.of(Restriction.PLACEMENT))));
    return dialect.build();
  }
}
