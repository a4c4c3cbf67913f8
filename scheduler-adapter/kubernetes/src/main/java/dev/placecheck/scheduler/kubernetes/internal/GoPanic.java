package dev.placecheck.scheduler.kubernetes.internal;

import dev.placecheck.scheduler.Answer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the report that a Go program prints when it dies. */
final class GoPanic {
  private static final Pattern START =
      Pattern.compile("^(panic|fatal error): .*", Pattern.MULTILINE);
  private static final Pattern FRAME =
      Pattern.compile(
          "^(?:\\S*/)?([^/\\s]+)\\([^()\\n]*\\)\\n\\t\\S*?([^/\\s]+\\.go:\\d+)", Pattern.MULTILINE);

  private GoPanic() {}

  static Optional<Answer.Crashed> in(String log) {
    Matcher start = START.matcher(log);
    if (!start.find()) {
      return Optional.empty();
    }
    // The first goroutine is the one that died. Frames above a panic() only pass it on.
    String trace =
        log.substring(start.end()).replaceFirst("(?s)(goroutine \\d+ .*?)\\n\\n.*", "$1");
    List<String> frames =
        FRAME
            .matcher(trace.substring(Math.max(0, trace.lastIndexOf("\npanic("))))
            .results()
            .map(frame -> frame.group(1) + "(" + frame.group(2) + ")")
            .dropWhile(frame -> frame.startsWith("runtime.") || frame.startsWith("panic("))
            .toList();
    return Optional.of(new Answer.Crashed(start.group(1), start.group(), frames));
  }
}
