package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.check.Playback;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.generate.Generator;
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
  static @Nullable Doubt doubt(Job job, CampaignResult campaign) {
    long tests = campaign.tests();
    if (campaign.stop() == StopReason.INTERRUPTED) {
      return Doubt.INTERRUPTED;
    }
    if (tests == 0) {
      return whyNoTest(job, campaign.stop());
    }
    if (campaign.stop() == StopReason.NO_MORE_CASES && !job.exhaustive()) {
      return Doubt.RAN_OUT_OF_CASES;
    }
    if (campaign.unanswered() * 10 > tests) {
      return Doubt.UNANSWERED;
    }
    Map<String, Long> counters = campaign.counters();
    if (job.setup().mode() == Mode.SCENARIO && !job.setup().compares() && tests >= Block.SIZE) {
      return counters.containsKey(Playback.MAY_EVICT) && !counters.containsKey(Playback.EVICTED)
          ? Doubt.NOTHING_EVICTED
          : counters.containsKey(Playback.PLACED) ? null : Doubt.NOTHING_PLACED;
    }
    if (!job.setup().needsBothVerdicts()
        || job.shard().count() > 1
        || tests < TESTS_TO_EXPECT_BOTH_VERDICTS) {
      return null;
    }
    return campaign.holds() == 0
        ? Doubt.ALL_VIOLATED
        : campaign.violated() == 0 && !campaign.unbreakable() ? Doubt.ALL_HELD : null;
  }

  private static Doubt whyNoTest(Job job, StopReason stop) {
    return switch (stop) {
      case NO_MORE_CASES -> Doubt.NO_CASE_FITS;
      case TIME, TIME_WHILE_WAITING -> Doubt.NO_TIME;
      case TESTS -> job.shard().count() > 1 ? Doubt.NO_BLOCK_FOR_THE_SHARD : Doubt.NO_TEST;
      default -> Doubt.NO_TEST;
    };
  }

  /**
   * Returns whether the subject is a core rule that the model can break but the scheduler's dialect
   * cannot.
   */
  static boolean isBeyondTheDialect(Subject subject) {
    return subject.isCoreRule()
        && subject.space().changes().isEmpty()
        && !canBreak(subject.space(), subject.name())
        && canBreak(Space.wholeModel(subject.space().oracle()), subject.name());
  }

  private static boolean canBreak(Space space, String rule) {
    Generator generator = new Generator(space, rule, FuzzSettings.defaults(), 0);
    return IntStream.range(0, PROBE_BLOCKS)
        .anyMatch(block -> !generator.block(block).samples().stream().allMatch(Sample::holds));
  }
}
