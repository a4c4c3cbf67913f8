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
import java.util.stream.Stream;

/**
 * Writes fits as a spec file. It has the whole of each user's file that defines one of them, whose
 * place it takes, and of the catalogue the changed definitions alone.
 */
public final class FittedFile {
  private FittedFile() {}

  /** Returns it with those words in a comment before each definition that was changed. */
  public static String of(Spec spec, List<Fit> fits, String comment) {
    Map<Source, List<Fit>> bySource =
        fits.stream()
            .collect(
                Collectors.groupingBy(
                    fit -> fit.original().definition().span().source(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    bySource.keySet().removeAll(Catalogue.sources());
    boolean nothingElse = bySource.isEmpty() && fits.stream().noneMatch(Fit::isChanged);
    return Stream.concat(
            bySource.entrySet().stream()
                .map(own -> edited(own.getKey(), spec, own.getValue(), comment)),
            fits.stream()
                .filter(
                    fit ->
                        !bySource.containsKey(fit.original().definition().span().source())
                            && (fit.isChanged() || nothingElse))
                .map(fit -> withItsHelpers(fit, comment) + "\n"))
        .collect(Collectors.joining("\n"));
  }

  private static String edited(Source home, Spec spec, List<Fit> fits, String comment) {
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
    return home.text().contains("\r\n")
        ? file.toString().replaceAll("\r?\n", "\r\n")
        : file.toString();
  }

  /** Calls inside the catalogue reach its own helpers, so one that changed brings all with it. */
  private static String withItsHelpers(Fit fit, String comment) {
    Span span = fit.draft().rule().definition().span();
    return (changedHelpers(fit).isEmpty() ? "" : span.source().text().substring(0, span.start()))
        + definition(fit, comment);
  }

  private static String definition(Fit fit, String comment) {
    int version = fit.original().definition().version();
    String tags = " @fitted" + (version > 1 ? " @version " + version : "");
    return (fit.isChanged() ? "/** " + comment + tags + " */\n" : "")
        + Draft.textOf(fit.draft().rule().definition());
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
