package dev.placecheck.isolation.internal;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a traced scheduler prints or logs during one question. */
final class Transcript {
  private static final int MOST_LINES = 5;
  private static final int LONGEST_LINE = 300;
  private static final Pattern DURATION = Pattern.compile("\\d[\\d.,]*(?= ?(ns|ms|s|sec)\\b)");
  private static final ByteArrayOutputStream HEARD = new ByteArrayOutputStream();
  private static final PrintStream OUT = new PrintStream(HEARD, true, StandardCharsets.UTF_8);
  private static volatile boolean listening;

  private Transcript() {}

  /** Takes the standard streams, before the scheduler can keep the old ones. */
  static void install() {
    System.setOut(OUT);
    System.setErr(OUT);
    System.setProperty("java.util.logging.SimpleFormatter.format", "%5$s%n");
  }

  static void restart(boolean listens) {
    HEARD.reset();
    listening = listens;
  }

  /**
   * Takes the arguments of a call to SLF4J. A message of several lines is a dump, and is left out.
   */
  static void hear(@Nullable Object[] arguments) {
    if (!listening) {
      return;
    }
    Iterator<String> values =
        Arrays.stream(arguments)
            .dropWhile(value -> !(value instanceof String))
            .flatMap(
                value -> value instanceof Object[] many ? Arrays.stream(many) : Stream.of(value))
            .map(String::valueOf)
            .iterator();
    String message =
        !values.hasNext()
            ? ""
            : Pattern.compile("\\{}")
                .matcher(values.next())
                .replaceAll(
                    gap -> values.hasNext() ? Matcher.quoteReplacement(values.next()) : "{}");
    if (message.lines().count() == 1) {
      OUT.println(message);
    }
  }

  /** Returns the last lines, without the durations that would differ from run to run. */
  static List<String> lines() {
    List<String> lines =
        HEARD
            .toString(StandardCharsets.UTF_8)
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("\tat "))
            .map(
                line ->
                    DURATION
                        .matcher(line.substring(0, Math.min(line.length(), LONGEST_LINE)).strip())
                        .replaceAll("…"))
            .distinct()
            .toList();
    return lines.subList(Math.max(0, lines.size() - MOST_LINES), lines.size());
  }
}
