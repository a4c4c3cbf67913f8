package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * A definition, a type or an attribute, as far as its words alone tell. It may have mistakes.
 *
 * @param words each name that occurs in it
 * @param variables those of the words that declare a parameter or a bound variable
 */
public record OutlineEntry(
    Span name, Span span, String doc, List<Span> words, List<Span> variables) {
  public static List<OutlineEntry> of(Source source) {
    return DefinitionSplitter.split(AntlrGrammar.tokens(source)).stream()
        .map(OutlineEntry::of)
        .toList();
  }

  private static OutlineEntry of(List<Token> tokens) {
    Token first = tokens.get(0);
    boolean prefixed =
        tokens.size() > 1
            && (first.is("discrete", "continuous")
                || !DefinitionSplitter.wordAt(tokens, 0).isEmpty());
    return new OutlineEntry(
        tokens.get(prefixed ? 1 : 0).span(),
        Spans.between(first.span(), tokens.get(tokens.size() - 1).span()),
        DocComment.textOf(first.doc()),
        tokens.stream().filter(token -> token.kind() == Token.Kind.NAME).map(Token::span).toList(),
        variablesOf(tokens));
  }

  private static List<Span> variablesOf(List<Token> tokens) {
    List<Span> variables = new ArrayList<>();
    boolean inHeader = true;
    boolean inBinder = false;
    for (int i = 1; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      boolean isName = token.kind() == Token.Kind.NAME;
      if (isName
          && (inBinder
              || (inHeader
                  && i + 1 < tokens.size()
                  && tokens.get(i + 1).is(":", "<:", "<<:")
                  && tokens.get(i - 1).is("(", ",")))) {
        variables.add(token.span());
      }
      inHeader &= !token.is("::=", "requires", "lifts");
      inBinder =
          token.is(".")
              || (token.is("(") && tokens.get(i - 1).is("!", "?"))
              || (inBinder && (isName || token.is(",")));
    }
    return variables;
  }

  /** Returns whether a position is in it, or at its very end. */
  public boolean covers(int offset) {
    return span.start() <= offset && offset <= span.end();
  }
}
