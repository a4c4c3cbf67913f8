package dev.placecheck.campaign.internal.run;

import dev.placecheck.fuzzer.internal.Block;
import dev.placecheck.fuzzer.internal.CaseSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The progress of one constraint. Blocks finish in any order but are counted in theirs, so that
 * threads change no result. The run's lock guards it.
 */
final class Campaign {
  /** Bounds the memory that blocks take while they wait for a slow one before them. */
  private static final int MOST_BLOCKS_AHEAD = 64;

  final CaseSource source;
  final Tally tally = new Tally();

  private final Limits limits;
  private final Map<Long, BlockResult> waiting = new HashMap<>();
  private long nextToStart;
  private long nextToCount;
  private @Nullable StopReason stop;

  Campaign(CaseSource source, Limits limits) {
    this.source = source;
    this.limits = limits;
    stop = limits.tests() == 0 ? StopReason.TESTS : null;
  }

  @Nullable StopReason stop() {
    return stop;
  }

  boolean hasBlocksLeft() {
    return stop == null && nextToStart <= (limits.tests() - 1) / Block.SIZE;
  }

  boolean canStartBlock() {
    return hasBlocksLeft() && nextToStart - nextToCount < MOST_BLOCKS_AHEAD;
  }

  long startBlock() {
    return nextToStart++;
  }

  /** Takes a finished block, and returns the keys that were not seen before. */
  List<Tally.Key> finishBlock(BlockResult finished) {
    List<Tally.Key> newKeys = new ArrayList<>();
    waiting.put(finished.number(), finished);
    for (BlockResult block = waiting.remove(nextToCount);
        block != null && stop == null;
        block = waiting.remove(nextToCount)) {
      count(block, newKeys);
      nextToCount++;
    }
    return newKeys;
  }

  private void count(BlockResult block, List<Tally.Key> newKeys) {
    tally.spend(block.timings());
    tally.cover(block.decided());
    for (int i = 0; i < block.entries().size() && stop == null; i++) {
      Tally.Key key = tally.count(block.number() * Block.SIZE + i, block.entries().get(i));
      if (key != null) {
        newKeys.add(key);
      }
      stop =
          tally.failures() >= limits.failures()
              ? StopReason.FAILURES
              : limits.stopAtTimeout() && tally.hasTimeout()
                  ? StopReason.TIMEOUTS
                  : tally.tests() >= limits.tests() ? StopReason.TESTS : null;
    }
    stop = stop != null ? stop : block.stop();
  }
}
