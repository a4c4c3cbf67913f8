package dev.placecheck.manifest.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the schedulers of two manifests: whatever could be asked before must still be allowed.
 */
final class DialectChanges {
  private static final String SCHEDULER = "scheduler";

  private final List<ManifestChange> changes = new ArrayList<>();

  private DialectChanges() {}

  static List<ManifestChange> between(Manifest before, Manifest after) {
    DialectChanges found = new DialectChanges();
    Manifest.Offer old = before.scheduler();
    Manifest.Offer now = after.scheduler();
    if (old != null && now != null) {
      found.compareConstraints(old.constraints(), now.constraints());
      found.compareLimits(old, now);
      found.compareAttributes(old, now, before.attributes().keySet());
    } else if (old != null) {
      found.add(
          ManifestChange.Kind.DIALECT_NARROWED,
          SCHEDULER,
          "only the old manifest describes one, " + old.name());
    } else if (now != null) {
      found.add(
          ManifestChange.Kind.ADDED,
          SCHEDULER,
          "only the new manifest describes one, " + now.name());
    }
    if (now != null) {
      now.constraints()
          .forEach((name, terms) -> found.requireSpec(name, terms, after.specs().get(name)));
    }
    return found.changes;
  }

  private void add(ManifestChange.Kind kind, String subject, String detail) {
    changes.add(new ManifestChange(kind, subject, detail));
  }

  private void moved(boolean narrowed, String subject, String detail) {
    add(
        narrowed ? ManifestChange.Kind.DIALECT_NARROWED : ManifestChange.Kind.DIALECT_WIDENED,
        subject,
        detail);
  }

  private void requireSpec(String name, Manifest.Terms terms, Manifest.@Nullable Entry spec) {
    if (spec == null) {
      add(ManifestChange.Kind.NO_SPEC, name, "the scheduler supports it, but it has no spec");
      return;
    }
    onlyIn(terms.restrictions(), spec.restrictions().keySet())
        .forEach(
            each ->
                add(
                    ManifestChange.Kind.NO_SPEC,
                    name,
                    "the scheduler supports it when "
                        + each
                        + ", but its spec has no such restriction"));
  }

  private void compareConstraints(
      Map<String, Manifest.Terms> before, Map<String, Manifest.Terms> after) {
    before.forEach(
        (name, old) -> {
          Manifest.Terms now = after.get(name);
          if (now == null) {
            add(
                ManifestChange.Kind.CONSTRAINT_REMOVED,
                name,
                "the scheduler no longer supports it");
          } else {
            compareTerms(name, old, now);
          }
        });
    onlyIn(after.keySet(), before.keySet())
        .forEach(name -> add(ManifestChange.Kind.ADDED, name, "the scheduler now supports it"));
  }

  private void compareTerms(String name, Manifest.Terms old, Manifest.Terms now) {
    onlyIn(old.restrictions(), now.restrictions())
        .forEach(
            each ->
                add(
                    ManifestChange.Kind.RESTRICTION_REMOVED,
                    name,
                    "the scheduler no longer supports it when " + each));
    onlyIn(now.restrictions(), old.restrictions())
        .forEach(
            each ->
                add(ManifestChange.Kind.ADDED, name, "the scheduler now supports it when " + each));
    if (old.assumedInitially() != now.assumedInitially()) {
      moved(
          now.assumedInitially(),
          name,
          "the scheduler "
              + tense(now.assumedInitially())
              + " assumes that it holds before the plan starts");
    }
    if (old.allocating() != now.allocating()) {
      moved(
          !now.allocating(),
          name,
          "the scheduler " + tense(now.allocating()) + " meets it with allocations of its own");
    }
    Manifest.Limit was = old.limitedTo();
    Manifest.Limit is = now.limitedTo();
    // Whether one formula implies another is past a static check, so any new one breaks.
    if (is != null && (was == null || !was.hash().equals(is.hash()))) {
      moved(
          true,
          name,
          "the scheduler now supports it only where "
              + is.formula()
              + (was == null ? "" : ", instead of where " + was.formula()));
    } else if (is == null && was != null) {
      moved(false, name, "the scheduler no longer needs " + was.formula());
    }
  }

  private void compareLimits(Manifest.Offer old, Manifest.Offer now) {
    compareChoices("mode", old.modes(), now.modes());
    for (String part : List.of("rule", "event", "change")) {
      compareChoices(
          "scenario " + part,
          old.scenarios().getOrDefault(part + "s", List.of()),
          now.scenarios().getOrDefault(part + "s", List.of()));
    }
    compareChoices("action", old.actions(), now.actions());
    compareChoices("initial VM state", old.vmStates(), now.vmStates());
    onlyIn(now.actionsAtZero(), old.actionsAtZero())
        .filter(old.actions()::contains)
        .forEach(kind -> moved(true, SCHEDULER, kind + " must now start at tick 0"));
    onlyIn(old.actionsAtZero(), now.actionsAtZero())
        .filter(now.actions()::contains)
        .forEach(kind -> moved(false, SCHEDULER, kind + " may now start at any tick"));
    if (takesAnyResource(old) == takesAnyResource(now)) {
      compareChoices("resource", old.resources(), now.resources());
    } else {
      moved(
          takesAnyResource(old),
          SCHEDULER,
          "it " + tense(takesAnyResource(now)) + " takes resources of any name");
    }
    if (old.minActions() != now.minActions()) {
      moved(
          now.minActions() > old.minActions(),
          SCHEDULER,
          "the fewest actions in a plan went from " + old.minActions() + " to " + now.minActions());
    }
    compareCeilings("the most actions in a plan", old.maxActions(), now.maxActions());
    compareCeilings("the last tick", old.maxTick(), now.maxTick());
    compareCeilings("the largest quantity", old.maxQuantity(), now.maxQuantity());
  }

  /** What the old specs did not declare was in no case, so to lack it takes nothing away. */
  private void compareAttributes(Manifest.Offer old, Manifest.Offer now, Set<String> declared) {
    if (old.attributes() != null && now.attributes() != null) {
      compareChoices("attribute", old.attributes(), now.attributes());
    }
    onlyIn(now.lacking().keySet(), old.lacking().keySet())
        .filter(path -> declared.stream().anyMatch(known -> (path + ".").startsWith(known + ".")))
        .forEach(
            path ->
                moved(true, SCHEDULER, "it now lacks " + path + ": " + now.lacking().get(path)));
    onlyIn(old.lacking().keySet(), now.lacking().keySet())
        .forEach(path -> moved(false, SCHEDULER, "it no longer lacks " + path));
  }

  private static boolean takesAnyResource(Manifest.Offer offer) {
    return offer.resources().isEmpty() && !Objects.equals(offer.maxQuantity(), 0L);
  }

  private <T> void compareChoices(String noun, List<T> before, List<T> after) {
    onlyIn(before, after)
        .forEach(each -> moved(true, SCHEDULER, "it lost the " + noun + " " + each));
    onlyIn(after, before)
        .forEach(each -> moved(false, SCHEDULER, "it gained the " + noun + " " + each));
  }

  private void compareCeilings(String what, @Nullable Long before, @Nullable Long after) {
    if (!Objects.equals(before, after)) {
      moved(
          after != null && (before == null || after < before),
          SCHEDULER,
          what
              + " went from "
              + Objects.toString(before, "no limit")
              + " to "
              + Objects.toString(after, "no limit"));
    }
  }

  private static String tense(boolean holdsNow) {
    return holdsNow ? "now" : "no longer";
  }

  private static <T> Stream<T> onlyIn(Collection<T> these, Collection<T> others) {
    return these.stream().filter(each -> !others.contains(each));
  }
}
