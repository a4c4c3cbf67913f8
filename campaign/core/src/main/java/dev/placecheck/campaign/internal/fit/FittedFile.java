package dev.placecheck.campaign.internal.fit;

import dev.placecheck.fuzzer.internal.fit.Draft;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.Restriction;
import dev.placecheck.specs.internal.Catalogue;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Writes fits as a spec file. That of a catalogue's spec has the changed definitions alone. That of
 * a user's is the user's whole file, whose place it takes.
 */
public final class FittedFile {
  private FittedFile() {}

  /** Returns it with that documentation comment before each definition that was changed. */
  public static String of(Spec spec, List<Fit> fits, String comment) {
    Source home = fits.get(0).original().definition().span().source();
    if (Catalogue.sources().contains(home)) {
      return fits.stream()
          .filter(fit -> fit.isChanged() || fits.stream().noneMatch(Fit::isChanged))
          .map(fit -> withItsHelpers(fit, comment) + "\n")
          .collect(Collectors.joining("\n"));
    }
    NavigableMap<Span, String> edits = new TreeMap<>(Comparator.comparingInt(Span::start));
    for (Fit fit : fits) {
      Definition original = fit.original().definition();
      if (fit.isChanged()
          || fits.stream()
              .anyMatch(
                  other -> other.isChanged() && other.original().definition().equals(original))) {
        boolean otherFormStays =
            fits.size() == 1
                && original.equals(spec.discrete())
                && original.equals(spec.continuous());
        String other =
            fit.original().restriction() == Restriction.DISCRETE ? "continuous " : "discrete ";
        edits.merge(
            original.span(),
            (otherFormStays ? other + Draft.textOf(original) + "\n\n" : "")
                + definition(fit, comment),
            (first, second) -> first + "\n\n" + second);
        changedHelpers(fit).forEach((helper, text) -> edits.put(helper.span(), text));
      }
    }
    StringBuilder file = new StringBuilder(home.text());
    edits.descendingMap().forEach((span, text) -> file.replace(span.start(), span.end(), text));
    return file.toString();
  }

  /** Calls inside the catalogue reach its own helpers, so one that changed brings all with it. */
  private static String withItsHelpers(Fit fit, String comment) {
    Span span = fit.draft().rule().definition().span();
    return (changedHelpers(fit).isEmpty() ? "" : span.source().text().substring(0, span.start()))
        + definition(fit, comment);
  }

  private static String definition(Fit fit, String comment) {
    return (fit.isChanged() ? comment + "\n" : "") + Draft.textOf(fit.draft().rule().definition());
  }

  private static Map<Definition, String> changedHelpers(Fit fit) {
    Map<Definition, String> changed = new LinkedHashMap<>();
    for (Definition helper : Draft.helpersOf(fit.original())) {
      Draft.helpersOf(fit.draft().rule()).stream()
          .filter(edited -> edited.name().equals(helper.name()))
          .map(Draft::textOf)
          .filter(text -> !text.equals(Draft.textOf(helper)))
          .forEach(text -> changed.put(helper, text));
    }
    return changed;
  }
}
