package dev.placecheck.lsp.internal;

import dev.placecheck.lang.internal.Diagnostic;
import dev.placecheck.lang.internal.OutlineEntry;
import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.lang.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the checker makes of a file that may have mistakes.
 *
 * @param diagnostics of that file alone
 * @param terms of its definitions that are sound
 */
record Analysis(List<Diagnostic> diagnostics, List<Expr> terms) {
  private static final int MOST_ROUNDS = 30;

  /**
   * Definitions with a mistake are blanked out, one round after another, until the rest is sound.
   */
  static Analysis of(SpecSet catalogue, Source file, List<Source> neighbours) {
    Map<String, Source> sources = new LinkedHashMap<>(Map.of(file.name(), file));
    Set<String> own = new HashSet<>();
    OutlineEntry.of(file).forEach(entry -> own.add(entry.name().text()));
    for (Source neighbour : neighbours) {
      // A folder may hold several drafts of one spec.
      sources.put(neighbour.name(), without(neighbour, entry -> own.contains(entry.name().text())));
    }
    List<Diagnostic> found = new ArrayList<>();
    Set<String> lost = new HashSet<>();
    for (int round = 0; round < MOST_ROUNDS; round++) {
      try {
        SpecSet specs = catalogue.extendedWith(List.copyOf(sources.values()));
        specs.notices().stream().filter(notice -> isIn(file, notice.span())).forEach(found::add);
        return new Analysis(found, termsOf(specs, file));
      } catch (SpecException mistakes) {
        Set<String> lostBefore = Set.copyOf(lost);
        Map<String, Source> before = Map.copyOf(sources);
        for (Diagnostic mistake : mistakes.diagnostics()) {
          Span span = mistake.span();
          Optional<OutlineEntry> entry =
              OutlineEntry.of(span.source()).stream()
                  .filter(each -> each.covers(span.start()))
                  .reduce((first, last) -> last);
          boolean followsFromAnother =
              entry.stream()
                  .flatMap(each -> each.words().stream().filter(word -> !word.equals(each.name())))
                  .anyMatch(word -> lostBefore.contains(word.text()));
          if (isIn(file, span) && !followsFromAnother) {
            found.add(mistake);
          }
          entry.ifPresent(
              broken -> {
                lost.add(broken.name().text());
                sources.computeIfPresent(
                    span.source().name(), (name, source) -> blanked(source, broken.span()));
              });
        }
        if (before.equals(sources)) {
          break;
        }
      }
    }
    return new Analysis(found, List.of());
  }

  private static Source without(Source source, Predicate<OutlineEntry> unwanted) {
    Source rest = source;
    for (OutlineEntry entry : OutlineEntry.of(source)) {
      rest = unwanted.test(entry) ? blanked(rest, entry.span()) : rest;
    }
    return rest;
  }

  /** Positions stay as they are. */
  private static Source blanked(Source source, Span span) {
    return new Source(
        source.name(),
        new StringBuilder(source.text())
            .replace(
                span.start(),
                span.end(),
                source
                    .text()
                    .substring(span.start(), span.end())
                    .chars()
                    .mapToObj(c -> c == '\n' || c == '\r' ? Character.toString(c) : " ")
                    .collect(Collectors.joining()))
            .toString());
  }

  private static boolean isIn(Source file, Span span) {
    return span.source().name().equals(file.name());
  }

  private static List<Expr> termsOf(SpecSet specs, Source file) {
    return Stream.concat(
            Stream.concat(specs.all().stream(), specs.helpers().stream())
                .flatMap(
                    spec ->
                        Stream.of(spec.discrete(), spec.continuous(), spec.placement())
                            .flatMap(Stream::ofNullable)),
            specs.attributes().stream().flatMap(attribute -> specs.legalityOf(attribute).stream()))
        .filter(definition -> isIn(file, definition.span()))
        .flatMap(
            definition ->
                Stream.concat(Stream.of(definition.body()), definition.clauses().stream()))
        .flatMap(Analysis::withParts)
        .toList();
  }

  private static Stream<Expr> withParts(Expr expr) {
    return Stream.concat(Stream.of(expr), expr.children().stream().flatMap(Analysis::withParts));
  }

  /** Returns the smallest sound term around a position. */
  Optional<Expr> termAt(int offset) {
    return terms.stream()
        .filter(term -> term.span().start() <= offset && offset < term.span().end())
        .reduce(
            (outer, inner) ->
                inner.span().end() - inner.span().start()
                        <= outer.span().end() - outer.span().start()
                    ? inner
                    : outer);
  }

  /** Returns the type of the variable that is declared there, if a sound term reads it. */
  Optional<Type> typeOfVariable(Span declaration) {
    return terms.stream()
        .filter(
            term ->
                term instanceof Expr.Reference read
                    && read.variable().span().start() == declaration.start())
        .map(Expr::type)
        .findFirst();
  }
}
