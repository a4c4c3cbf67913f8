package dev.placecheck.lang.internal.tree;

/** The characters {@code [start, end)} of a source, counted as {@link String} counts them. */
public record Span(Source source, int start, int end) {
  /** Returns those characters on one line. */
  public String text() {
    return source.text().substring(start, end).replaceAll("\\s+", " ");
  }
}
