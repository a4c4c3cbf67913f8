package dev.placecheck.campaign.internal.run;

import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Generator;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.model.Label;
import dev.placecheck.scheduler.Mode;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides whether a campaign tested enough for a clean result to mean something. */
final class Conclusiveness {
  private static final int TESTS_TO_EXPECT_BOTH_VERDICTS = 100;
  private static final int PROBE_BLOCKS = 4;

  private Conclusiveness() {}

  /** Returns why it did not, or null if it did. */
  static @Nullable String doubt(
      Subject subject,
      Mode mode,
      long holds,
      long violated,
      Map<Label, Long> labels,
      StopReason stop) {
    long tests = holds + violated;
    long unanswered =
        labels.getOrDefault(Label.TIMEOUT, 0L) + labels.getOrDefault(Label.UNSUPPORTED, 0L);
    if (stop == StopReason.INTERRUPTED) {
      return "it was interrupted";
    }
    if (tests == 0) {
      return "it ran no test"
          + (stop == StopReason.NO_MORE_CASES
              ? ": no case meets the spec's requires, the assumption, the settings and the scheduler's dialect together"
              : "");
    }
    if (unanswered * 10 > tests) {
      return unanswered + " of its " + tests + " cases timed out or were unsupported";
    }
    if (mode != Mode.FREE
        && tests >= TESTS_TO_EXPECT_BOTH_VERDICTS
        && (holds == 0 || (violated == 0 && !isBeyondTheDialect(subject)))) {
      return "all of its " + tests + " cases " + (holds == 0 ? "were violated" : "held");
    }
    return null;
  }

  /**
   * Returns whether the subject is a core rule that the model can break but the scheduler's dialect
   * cannot.
   */
  private static boolean isBeyondTheDialect(Subject subject) {
    return subject.isCoreRule()
        && !canBreak(subject.space(), subject.name())
        && canBreak(Space.wholeModel(subject.space().oracle()), subject.name());
  }

  private static boolean canBreak(Space space, String rule) {
    Generator generator = new Generator(space, rule, FuzzSettings.defaults(), 0);
    return IntStream.range(0, PROBE_BLOCKS)
        .anyMatch(block -> !generator.block(block).samples().stream().allMatch(Sample::holds));
  }
}
