package dev.placecheck.scheduler.process.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.SchedulerSettings;
import java.time.Duration;
import java.util.List;

/**
 * How to start a program.
 *
 * @param title what messages call it
 * @param startLimit how long it may take to declare its dialect
 * @param showsErrors whether its standard error is copied to ours
 */
public record Launch(String title, List<String> command, Duration startLimit, boolean showsErrors) {
  public static final String START_LIMIT = "start-limit";
  public static final String SHOW_ERRORS = "show-stderr";

  /** Reads the options that every program has. */
  public static Launch of(String title, List<String> command, SchedulerSettings settings) {
    String seconds = settings.options().getOrDefault(START_LIMIT, "60");
    if (!seconds.matches("[1-9][0-9]{0,5}")) {
      throw new BadInputException(
          "scheduler option '"
              + START_LIMIT
              + "' is '"
              + seconds
              + "'\nUse a whole number of seconds, from 1 to 999999.");
    }
    return new Launch(
        title, command, Duration.ofSeconds(Long.parseLong(seconds)), settings.flag(SHOW_ERRORS));
  }
}
