package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.job.Durations;
import dev.placecheck.scheduler.Mode;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how a scheduler, or every side of a comparison, is asked. */
class QuestionOptions {
  @Option(
      names = "--option",
      paramLabel = "KEY=VALUE",
      mapFallbackValue = "true",
      description = "An option of the scheduler, such as repair=true.")
  Map<String, String> options = new TreeMap<>();

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description =
          "pinned, free, checker or scenario; by default pinned, or the mode of a saved case.")
  @Nullable Mode mode;

  @Option(
      names = "--case-timeout",
      paramLabel = "TIME",
      description = "How long one case may take before a second, longer try; 5s by default.")
  @Nullable String caseTimeout;

  @Mixin FlagsOption flags = new FlagsOption();

  Duration timeLimit() {
    return caseTimeout == null ? Examiner.DEFAULT_TIME_LIMIT : Durations.parse(caseTimeout);
  }
}
