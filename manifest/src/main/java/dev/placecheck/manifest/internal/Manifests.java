package dev.placecheck.manifest.internal;

import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Signatures;
import dev.placecheck.scheduler.Scheduler;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Describes specs and schedulers, and asks no question. */
public final class Manifests {
  private Manifests() {}

  public static Manifest of(SpecSet specs) {
    Map<String, Manifest.Entry> entries = new HashMap<>();
    for (Spec spec : specs.all()) {
      Map<Restriction, Manifest.Form> forms = new EnumMap<>(Restriction.class);
      for (Restriction restriction : Oracle.restrictionsOf(spec)) {
        Definition definition = Oracle.definitionOf(spec, restriction);
        forms.put(
            restriction,
            new Manifest.Form(
                definition.version(), FormulaHash.of(specs, definition, restriction)));
      }
      entries.put(
          spec.name(),
          new Manifest.Entry(spec.parameters().stream().map(Signatures::of).toList(), forms));
    }
    Map<String, Manifest.Declared> attributes = new HashMap<>();
    specs
        .attributes()
        .forEach(
            attribute ->
                attributes.put(
                    attribute.path(),
                    new Manifest.Declared(
                        attribute.domain().text(), FormulaHash.of(specs, attribute))));
    return new Manifest(Manifest.FORMAT, null, entries, attributes);
  }

  public static Manifest of(SpecSet specs, String name, Scheduler scheduler) {
    Dialect dialect = scheduler.dialect();
    Map<String, Manifest.Terms> constraints = new HashMap<>();
    dialect
        .constraints()
        .forEach(
            (constraint, support) ->
                constraints.put(
                    constraint,
                    new Manifest.Terms(
                        List.copyOf(support.restrictions()),
                        support.isAssumedInitially(),
                        support.isAllocating(),
                        support
                            .limit()
                            .map(formula -> limit(specs, constraint, formula))
                            .orElse(null))));
    Manifest.Offer offer =
        new Manifest.Offer(
            name,
            scheduler.facts().getOrDefault("version", ""),
            scheduler.modes().stream().sorted().toList(),
            List.copyOf(dialect.actions()),
            List.copyOf(dialect.actionsAtZero()),
            List.copyOf(dialect.vmStates()),
            dialect.resources(),
            dialect.minActions(),
            below(Integer.MAX_VALUE, dialect.maxActions()),
            below(Long.MAX_VALUE, dialect.maxTick()),
            below(Long.MAX_VALUE, dialect.maxQuantity()),
            constraints,
            dialect.attributes().map(List::copyOf).orElse(null),
            dialect.lacking(),
            dialect.scenarios().map(Manifests::scenarios).orElse(Map.of()));
    Manifest alone = of(specs);
    return new Manifest(Manifest.FORMAT, offer, alone.specs(), alone.attributes());
  }

  /** Without a spec, the formula's names have no types, and only its text can be hashed. */
  private static Manifest.Limit limit(SpecSet specs, String constraint, String formula) {
    Source source = new Source("the scheduler's limit on " + constraint, formula);
    return new Manifest.Limit(
        formula,
        specs
            .find(constraint)
            .map(spec -> Objects.requireNonNullElse(spec.placement(), spec.any()).allParameters())
            .map(parameters -> FormulaHash.of(specs.formula(source, parameters), parameters))
            .orElseGet(() -> FormulaHash.ofText(formula)));
  }

  private static @Nullable Long below(long unlimited, long limit) {
    return limit == unlimited ? null : limit;
  }

  private static Map<String, List<String>> scenarios(ScenarioSupport support) {
    return new TreeMap<>(
        Map.of(
            "rules",
            support.rules().stream().sorted().toList(),
            "events",
            support.events().stream().map(EventKind::toString).toList(),
            "changes",
            List.copyOf(support.changes().keySet())));
  }
}
