package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Span;
import org.jspecify.annotations.Nullable;

/**
 * A word or sign of a spec.
 *
 * @param code the grammar's number for it
 * @param doc the documentation comment just before it
 */
record Token(Kind kind, int code, String text, Span span, @Nullable Span doc) {
  enum Kind {
    NAME,
    NUMBER,
    STRING,
    /** An operator, a bracket or a keyword. */
    SYMBOL,
    /** Text that is no part of the language. */
    FOREIGN
  }

  boolean is(String... symbols) {
    for (String symbol : symbols) {
      if (kind == Kind.SYMBOL && text.equals(symbol)) {
        return true;
      }
    }
    return false;
  }

  boolean opens() {
    return is("(", "[", "{");
  }

  boolean closes() {
    return is(")", "]", "}");
  }

  boolean endsTerm() {
    return kind != Kind.SYMBOL || closes() || is("true", "false", "none");
  }

  boolean isKeyword() {
    return kind == Kind.SYMBOL && Character.isLetter(text.charAt(0));
  }

  boolean startsLine() {
    return span.start() == 0 || "\r\n".indexOf(span.source().text().charAt(span.start() - 1)) >= 0;
  }

  boolean touches(Token next) {
    return span.end() == next.span.start();
  }

  String quoted() {
    return Spans.quote(span);
  }
}
