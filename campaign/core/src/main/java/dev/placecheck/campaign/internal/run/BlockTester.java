package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.finding.FailureKey;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.Limits;
import dev.placecheck.campaign.internal.label.Examiner;
import dev.placecheck.campaign.internal.label.Outcome;
import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Makes one block of cases and puts them to the scheduler. */
record BlockTester(Examiner examiner, Job job, BooleanSupplier outOfTime) {
  /**
   * If this many cases at the very start all time out, the rest would only take hours to do the
   * same.
   */
  private static final int OPENING = 5;

  BlockResult test(CaseSource source, long number) {
    Limits limits = job.limits();
    long start = System.nanoTime();
    Block block = source.block(number);
    long generated = System.nanoTime();
    int wanted = (int) Math.min(Block.SIZE, limits.tests() - number * Block.SIZE);
    List<Sample> samples = block.samples().subList(0, Math.min(wanted, block.samples().size()));
    List<Outcome> outcomes = new ArrayList<>();
    StopReason cut = null;
    while (outcomes.size() < samples.size() && cut == null) {
      int batch =
          limits.stopAtTimeout() ? 1 : isFirst(number) && outcomes.isEmpty() ? OPENING : Block.SIZE;
      outcomes.addAll(
          examiner.examineAll(
              samples.subList(outcomes.size(), Math.min(samples.size(), outcomes.size() + batch))));
      cut = outcomes.size() < samples.size() ? reasonToCut(number, outcomes) : null;
    }
    List<BlockResult.Entry> entries = entries(outcomes);
    Timings timings =
        new Timings(
            generated - start - block.oracleNanos(),
            block.oracleNanos(),
            System.nanoTime() - generated,
            0);
    return new BlockResult(
        number,
        entries,
        block.decided(),
        timings,
        cut == null && samples.size() < wanted ? StopReason.NO_MORE_CASES : cut);
  }

  private boolean isFirst(long block) {
    return block < job.shard().count();
  }

  private @Nullable StopReason reasonToCut(long number, List<Outcome> outcomes) {
    Limits limits = job.limits();
    boolean hung =
        limits.stopAtTimeout()
            ? outcomes.get(outcomes.size() - 1).label() == Label.TIMEOUT
            : isFirst(number)
                && outcomes.stream().allMatch(outcome -> outcome.label() == Label.TIMEOUT);
    return hung
        ? StopReason.TIMEOUTS
        : limits.stopAtTimeout() && outOfTime.getAsBoolean() ? StopReason.TIME : null;
  }

  private List<BlockResult.Entry> entries(List<Outcome> outcomes) {
    List<Outcome> blamed = examiner.blame(outcomes);
    List<BlockResult.Entry> entries = new ArrayList<>(outcomes.size());
    for (int i = 0; i < outcomes.size(); i++) {
      Outcome outcome = blamed.get(i);
      entries.add(
          new BlockResult.Entry(
              outcomes.get(i),
              outcome,
              outcome.label().isDefect() ? FailureKey.of(examiner.oracle(), outcome) : null));
    }
    return entries;
  }
}
