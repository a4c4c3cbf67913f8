package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Span;
import java.util.regex.Pattern;

/** The values of numbers and strings. */
final class Literals {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);

  private Literals() {}

  static long number(Token token) {
    try {
      return Long.parseLong(token.text());
    } catch (NumberFormatException e) {
      throw new SpecException(
          token.span(),
          token.quoted() + " is too large",
          "the largest integer is " + Long.MAX_VALUE);
    }
  }

  static String string(Token token) {
    String content = token.text().substring(1, token.text().length() - 1);
    return ESCAPE
        .matcher(content)
        .replaceAll(
            escape -> {
              if (!"\"\\".contains(escape.group(1))) {
                int start = token.span().start() + 1;
                Span span =
                    new Span(token.span().source(), start + escape.start(), start + escape.end());
                throw new SpecException(
                    span,
                    Spans.quote(span) + " has no meaning in a string",
                    "the escapes are `\\\"` and `\\\\`");
              }
              return "$1";
            });
  }
}
