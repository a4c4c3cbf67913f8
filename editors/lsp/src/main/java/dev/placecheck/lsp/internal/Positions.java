package dev.placecheck.lsp.internal;

import dev.placecheck.lang.internal.tree.Span;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Lines and UTF-16 columns, as the protocol counts them. */
final class Positions {
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n|[\r\n]");

  private Positions() {}

  static Range of(Span span) {
    String text = span.source().text();
    return new Range(at(text, span.start()), at(text, span.end()));
  }

  private static Position at(String text, int offset) {
    int[] starts = lineStarts(text).filter(start -> start <= offset).toArray();
    return new Position(starts.length - 1, offset - starts[starts.length - 1]);
  }

  static int offset(String text, Position position) {
    return Math.min(
        text.length(),
        lineStarts(text).skip(position.getLine()).findFirst().orElse(text.length())
            + position.getCharacter());
  }

  private static IntStream lineStarts(String text) {
    return IntStream.concat(
        IntStream.of(0), LINE_BREAK.matcher(text).results().mapToInt(MatchResult::end));
  }
}
