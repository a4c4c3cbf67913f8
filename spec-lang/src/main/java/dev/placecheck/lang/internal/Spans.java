package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Span;

/** Lines and columns of spans. A line ends with LF, CRLF or CR. */
final class Spans {
  private Spans() {}

  static Span between(Span first, Span last) {
    return new Span(first.source(), first.start(), last.end());
  }

  static Span after(Span span) {
    return new Span(span.source(), span.end(), span.end());
  }

  /** Returns {@code file:line:column}, counted from 1. */
  static String location(Span span) {
    String text = span.source().text();
    int lineStart = lineStart(span);
    long line = text.substring(0, lineStart).lines().count() + 1;
    return span.source().name()
        + ":"
        + line
        + ":"
        + (text.codePointCount(lineStart, span.start()) + 1);
  }

  static int lineStart(Span span) {
    int start = span.start();
    while (start > 0 && !endsLine(span.source().text().charAt(start - 1))) {
      start--;
    }
    return start;
  }

  static int lineEnd(Span span) {
    String text = span.source().text();
    int end = span.start();
    while (end < text.length() && !endsLine(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Returns the text in backquotes, cut to a length that suits a message. */
  static String quote(Span span) {
    String text = span.text();
    return "`" + (text.length() > 60 ? text.substring(0, 57) + "..." : text) + "`";
  }

  private static boolean endsLine(char c) {
    return c == '\n' || c == '\r';
  }
}
