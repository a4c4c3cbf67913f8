package dev.placecheck.lsp.internal;

import dev.placecheck.lang.internal.OutlineEntry;
import dev.placecheck.lang.internal.SpecWords;
import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Span;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CompletionItemKind;
import org.jspecify.annotations.Nullable;

/**
 * One meaning of a name.
 *
 * @param code its definition or its signature
 * @param declaration null for what is built in or written in Java
 */
record Symbol(
    String name, CompletionItemKind kind, String code, String doc, @Nullable Span declaration) {
  private static final ResourceBundle BUILT_IN =
      ResourceBundle.getBundle("dev.placecheck.lsp.built-ins");

  static Symbol of(OutlineEntry entry) {
    Span span = entry.span();
    return new Symbol(
        entry.name().text(),
        CompletionItemKind.Class,
        span.source().text().substring(span.start(), span.end()),
        entry.doc(),
        entry.name());
  }

  static Symbol of(FunctionSignature function) {
    String parameters =
        function.parameters().stream().map(SpecWords::describe).collect(Collectors.joining(", "));
    return new Symbol(
        function.name(),
        CompletionItemKind.Function,
        function.name() + "(" + parameters + ") : " + SpecWords.describe(function.result()),
        docOf(function.name()),
        null);
  }

  static Symbol ofVariable(Span name) {
    return new Symbol(name.text(), CompletionItemKind.Variable, name.text(), "", name);
  }

  /** A word such as {@code running} is also a function, whose documentation is not the word's. */
  static Symbol ofWord(String word, boolean alsoAFunction) {
    return new Symbol(
        word, CompletionItemKind.Keyword, word, alsoAFunction ? "" : docOf(word), null);
  }

  private static String docOf(String name) {
    return BUILT_IN.containsKey(name) ? BUILT_IN.getString(name) : "";
  }

  /** The fence is longer than any that the code has in a comment. */
  String markdown() {
    String fence = "```" + code.replaceAll("[^`]", "");
    return fence + "\n" + code + "\n" + fence + "\n\n" + doc.replace("<", "\\<");
  }
}
