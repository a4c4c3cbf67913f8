package dev.placecheck.lsp.internal;

import dev.placecheck.lang.internal.OutlineEntry;
import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.SpecWords;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.specs.internal.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItemKind;

/** One version of an open file, and what its names mean. */
final class Document {
  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile("\"[^\"\\n]*\"|//.*|/\\*(?s:.*?)(?:\\*/|\\z)");

  private final Source source;
  private final List<OutlineEntry> outline;
  private final Analysis analysis;

  /** The file's own first, then its neighbours', the catalogue's and the built-in ones. */
  private final List<Symbol> symbols;

  Document(SpecSet catalogue, List<Symbol> shipped, Source source, List<Source> neighbours) {
    this.source = source;
    outline = OutlineEntry.of(source);
    analysis = Analysis.of(catalogue, source, neighbours);
    symbols =
        Stream.concat(
                Stream.concat(
                        outline.stream(),
                        neighbours.stream().flatMap(each -> OutlineEntry.of(each).stream()))
                    .map(Symbol::of),
                shipped.stream())
            .toList();
  }

  /** Returns the symbols of the catalogue, of the Java functions and of the language. */
  static List<Symbol> shipped(SpecSet catalogue) {
    Set<String> functions =
        catalogue.functions().stream().map(FunctionSignature::name).collect(Collectors.toSet());
    return Stream.of(
            Catalogue.sources().stream()
                .flatMap(each -> OutlineEntry.of(each).stream())
                .map(Symbol::of),
            catalogue.functions().stream().map(Symbol::of),
            SpecWords.all().stream().map(word -> Symbol.ofWord(word, functions.contains(word))))
        .flatMap(some -> some)
        .toList();
  }

  Source source() {
    return source;
  }

  Analysis analysis() {
    return analysis;
  }

  boolean isInComment(int offset) {
    return STRING_OR_COMMENT
        .matcher(source.text())
        .results()
        .anyMatch(
            found ->
                found.group().startsWith("/")
                    && found.start() < offset
                    && offset < found.end() + (found.group().endsWith("*/") ? 0 : 1));
  }

  /** Returns all that may be written at a position, the nearest first. */
  Stream<Symbol> visibleAt(int offset) {
    List<Symbol> variables = new ArrayList<>();
    entryBefore(offset)
        .ifPresent(
            entry -> {
              // A comprehension declares its variable after its term.
              entry.variables().stream()
                  .filter(name -> name.start() <= offset)
                  .forEach(name -> variables.add(0, Symbol.ofVariable(name)));
              entry.variables().stream()
                  .filter(name -> name.start() > offset)
                  .forEach(name -> variables.add(Symbol.ofVariable(name)));
            });
    return Stream.concat(variables.stream(), symbols.stream());
  }

  /**
   * Returns what the name at a position means. Where its definition is broken, the name alone must
   * tell.
   */
  List<Symbol> meaningsAt(int offset) {
    Optional<Span> word =
        entryBefore(offset).stream()
            .flatMap(entry -> entry.words().stream())
            .filter(name -> name.start() <= offset && offset <= name.end())
            .findFirst();
    if (word.isEmpty()) {
      return List.of();
    }
    Span name = word.get();
    List<Symbol> named =
        visibleAt(offset).filter(symbol -> symbol.name().equalsIgnoreCase(name.text())).toList();
    Expr term =
        analysis
            .termAt(name.start())
            .filter(each -> each.span().start() == name.start())
            .orElse(null);
    if (term instanceof Expr.FunctionCall call) {
      return List.of(Symbol.of(call.function()));
    }
    if (term instanceof Expr.Reference read) {
      return List.of(Symbol.ofVariable(read.variable().span()));
    }
    if (term instanceof Expr.AttributeRead read) {
      return declaredIn(named, Stream.of(read.attribute().span()));
    }
    if (term instanceof Expr.SpecCall call) {
      Spec spec = call.callee();
      return declaredIn(
          named,
          Stream.of(spec.discrete(), spec.continuous())
              .flatMap(Stream::ofNullable)
              .map(Definition::span));
    }
    if (term != null) {
      return named.stream()
          .filter(symbol -> symbol.code().equals(name.text()) && symbol.declaration() == null)
          .toList();
    }
    List<Symbol> itself = declaredIn(named, Stream.of(name));
    return !itself.isEmpty()
        ? itself
        : named.stream()
            .limit(named.stream().anyMatch(Document::isVariable) ? 1 : named.size())
            .toList();
  }

  /** Returns the type of the term or the variable at a position. */
  Optional<Type> typeAt(int offset) {
    List<Symbol> meanings = meaningsAt(offset);
    return meanings.size() == 1 && isVariable(meanings.get(0))
        ? Optional.ofNullable(meanings.get(0).declaration()).flatMap(analysis::typeOfVariable)
        : analysis.termAt(offset).map(Expr::type);
  }

  private static boolean isVariable(Symbol symbol) {
    return symbol.kind() == CompletionItemKind.Variable;
  }

  private static List<Symbol> declaredIn(List<Symbol> named, Stream<Span> places) {
    return places
        .distinct()
        .flatMap(
            place ->
                named.stream()
                    .filter(
                        symbol -> {
                          Span at = symbol.declaration();
                          return at != null
                              && at.source().name().equals(place.source().name())
                              && place.start() <= at.start()
                              && at.start() < place.end();
                        }))
        .toList();
  }

  private Optional<OutlineEntry> entryBefore(int offset) {
    return outline.stream()
        .filter(entry -> entry.span().start() <= offset)
        .reduce((first, last) -> last);
  }
}
