package dev.placecheck.lang.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.lang.internal.tree.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the documentation comment of a definition says. */
record DocComment(String text, int version, boolean helper) {
  static final String FITTED = "@fitted";

  private static final Pattern HELPER = Pattern.compile("(?<![^\\s*])@helper\\b");
  private static final Pattern VERSION = Pattern.compile("(?<![^\\s*])@version\\b[ \\t]*(\\S*)");

  static DocComment read(@Nullable Span comment) {
    if (comment == null) {
      return new DocComment("", 1, false);
    }
    int start = comment.start() + "/**".length();
    Matcher tag =
        VERSION.matcher(comment.source().text().substring(start, comment.end() - "*/".length()));
    int version = 0;
    while (tag.find()) {
      Span span = new Span(comment.source(), start + tag.start(), start + tag.end());
      if (version > 0) {
        throw new SpecException(span, "the comment has two versions", "keep one `@version`");
      }
      if (!tag.group(1).matches("[1-9][0-9]{0,8}")) {
        throw new SpecException(
            span, "a version is a whole number from 1", "write, for instance, `@version 2`");
      }
      version = Integer.parseInt(tag.group(1));
    }
    String text = tag.replaceAll("").lines().map(DocComment::undecorated).collect(joining("\n"));
    return new DocComment(
        HELPER.matcher(text).replaceAll("").replace(FITTED, "").strip(),
        Math.max(1, version),
        HELPER.matcher(text).find());
  }

  /** Returns a comment's words, tags and all, whatever is wrong with those. */
  static String textOf(@Nullable Span comment) {
    return comment == null
        ? ""
        : comment
            .source()
            .text()
            .substring(comment.start() + "/**".length(), comment.end() - "*/".length())
            .lines()
            .map(DocComment::undecorated)
            .collect(joining("\n"))
            .strip();
  }

  private static String undecorated(String line) {
    String text = line.strip();
    return text.startsWith("*") ? text.substring(1).strip() : text;
  }
}
