package dev.placecheck.campaign.internal.job;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.BadInputException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads lengths of time as people write them: 500ms, 90s, 1h30m. */
public final class Durations {
  private static final Pattern WHOLE = Pattern.compile("(\\d{1,9}(\\.\\d{1,9})?(ms|s|m|h|d)){1,5}");
  private static final Pattern PART = Pattern.compile("([\\d.]+)(ms|s|m|h|d)");
  private static final Map<String, Long> MILLIS =
      Map.of("ms", 1L, "s", 1000L, "m", 60_000L, "h", 3_600_000L, "d", 86_400_000L);
  private static final Duration LONGEST = Duration.ofDays(365);

  private Durations() {}

  public static Duration parse(String text) {
    String plain = text.toLowerCase(Locale.ROOT).replace(" ", "");
    Duration duration =
        !WHOLE.matcher(plain).matches()
            ? Duration.ZERO
            : Duration.ofMillis(
                Math.round(
                    PART.matcher(plain)
                        .results()
                        .mapToDouble(
                            part ->
                                Double.parseDouble(part.group(1))
                                    * requireNonNull(MILLIS.get(part.group(2))))
                        .sum()));
    if (duration.isZero() || duration.compareTo(LONGEST) > 0) {
      throw new BadInputException(
          "'"
              + text
              + "' is not a length of time between 1ms and 365d\nWrite a number and a unit, as in 90s, 10m or 1h30m.");
    }
    return duration;
  }
}
