package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Span;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A message about a place in a spec. */
public record Diagnostic(Severity severity, Span span, String message, @Nullable String hint) {
  /** How many characters of a long line are shown on each side of the caret. */
  private static final int CONTEXT = 100;

  /** Only an error stops a run. */
  public enum Severity {
    ERROR,
    WARNING,
    NOTICE
  }

  public static Diagnostic error(Span span, String message, @Nullable String hint) {
    return new Diagnostic(Severity.ERROR, span, message, hint);
  }

  public static Diagnostic warning(Span span, String message, @Nullable String hint) {
    return new Diagnostic(Severity.WARNING, span, message, hint);
  }

  public static Diagnostic notice(Span span, String message, @Nullable String hint) {
    return new Diagnostic(Severity.NOTICE, span, message, hint);
  }

  /** Returns the place, its line, a caret, the message and the hint, with no final line break. */
  public String render() {
    String place =
        span.source().text().isEmpty()
            ? span.source().name() + ":\n"
            : Spans.location(span) + ":\n" + excerpt();
    String text = place + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    return hint == null ? text : text + "\nhint: " + hint;
  }

  private String excerpt() {
    String text = span.source().text();
    int lineStart = Spans.lineStart(span);
    int lineEnd = Spans.lineEnd(span);
    int from = Math.max(lineStart, span.start() - CONTEXT);
    int to = Math.min(lineEnd, span.start() + CONTEXT);
    String before = (from > lineStart ? "  ..." : "  ") + text.substring(from, span.start());
    String line = before + text.substring(span.start(), to) + (to < lineEnd ? "..." : "");
    int marked = width(text.substring(span.start(), Math.min(to, span.end())));
    return line.replaceAll("\\p{Cc}", " ").stripTrailing()
        + "\n"
        + " ".repeat(width(before))
        + "^".repeat(Math.max(1, marked))
        + "\n";
  }

  private static int width(String text) {
    return (int)
        text.codePoints().filter(c -> Character.getType(c) != Character.NON_SPACING_MARK).count();
  }
}
