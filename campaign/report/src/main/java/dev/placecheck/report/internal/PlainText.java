package dev.placecheck.report.internal;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps users' text from acting on a terminal or a shell. */
public final class PlainText {
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]");
  private static final Pattern SAFE_WORD = Pattern.compile("[\\w@%+=:,./-]+");

  private PlainText() {}

  /** Returns the text on one line, with its control characters spelled out. */
  public static String line(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group().equals("\n")
                        ? "\\n"
                        : String.format(Locale.ROOT, "\\u%04x", (int) found.group().charAt(0))));
  }

  /** Like {@link #line}, but keeps line breaks and tabs. */
  public static String lines(String text) {
    return text.lines()
        .map(
            each -> Arrays.stream(each.split("\t", -1)).map(PlainText::line).collect(joining("\t")))
        .collect(joining("\n"));
  }

  /** Returns a command that a POSIX shell splits into exactly those words. */
  public static String command(List<String> words) {
    return words.stream()
        .map(
            word ->
                SAFE_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" "));
  }

  /** Returns a number with its noun, such as "1 test" or "2,000 tests". */
  public static String count(long number, String noun) {
    return number(number) + " " + noun + (number == 1 ? "" : "s");
  }

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  public static String percent(long part, long whole) {
    return whole == 0 ? "-" : Math.round(100.0 * part / whole) + "%";
  }

  /** Returns the columns that text takes on a terminal. */
  static int width(String text) {
    return text.codePoints().map(PlainText::width).sum();
  }

  private static int width(int codePoint) {
    if (Character.getType(codePoint) == Character.NON_SPACING_MARK) {
      return 0;
    }
    return switch (Character.UnicodeScript.of(codePoint)) {
      case HAN, HIRAGANA, KATAKANA, HANGUL -> 2;
      default -> 1;
    };
  }

  static String padded(String text, int width, char filler) {
    return text + String.valueOf(filler).repeat(Math.max(0, width - width(text)));
  }
}
