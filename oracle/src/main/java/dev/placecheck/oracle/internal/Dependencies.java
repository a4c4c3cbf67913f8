package dev.placecheck.oracle.internal;

import dev.placecheck.model.internal.ClusterState;
import dev.placecheck.model.internal.Schedule;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Which checks have read which VMs and nodes, and so which a change makes stale. A read is never
 * forgotten: that may cost a needless evaluation, but bounds the memory by what is ever read.
 */
final class Dependencies implements ClusterState.Listener, ReadListener {
  /** The checks that have read one VM or node, in order. */
  private static final class Readers {
    int[] checks = new int[4];
    int count;

    /** The round in which they were last made stale: a crowded node changes often in one tick. */
    long staleIn = -1;

    void add(int check) {
      // The first pass comes in order, and a check often reads one thing twice.
      int last = count == 0 ? -1 : checks[count - 1];
      int position =
          check > last
              ? count
              : check == last ? -1 : -1 - Arrays.binarySearch(checks, 0, count, check);
      if (position < 0) {
        return;
      }
      if (count == checks.length) {
        checks = Arrays.copyOf(checks, 2 * count);
      }
      System.arraycopy(checks, position, checks, position + 1, count++ - position);
      checks[position] = check;
    }
  }

  private static final @Nullable Readers[] NO_READERS = {};

  private final int vmCount;

  // The first 64 checks, which is all of them in a small test, are tracked in words of bits.
  private final long[] earlyReaders;
  private long earlyStale;

  private @Nullable Readers[] lateReaders = NO_READERS;
  private final BitSet lateStale = new BitSet(0);
  private int lowestLateStale = Integer.MAX_VALUE;

  private int reader;
  private long round;

  Dependencies(Schedule schedule) {
    vmCount = schedule.vms().size();
    earlyReaders = new long[vmCount + schedule.nodes().size()];
  }

  /** Attributes the reads that follow to a check. */
  void readingFor(int check) {
    round++;
    reader = check;
    if (check >= Long.SIZE && lateReaders.length < earlyReaders.length) {
      lateReaders = new Readers[earlyReaders.length];
    }
  }

  @Override
  public void reading(Facet facet, int element) {
    read(facet.isOfNode() ? vmCount + element : element);
  }

  @Override
  public void readingDemand(int vm, int resource) {
    read(vm);
  }

  private void read(int element) {
    if (reader < Long.SIZE) {
      earlyReaders[element] |= 1L << reader;
      return;
    }
    Readers readers = lateReaders[element];
    if (readers == null) {
      readers = new Readers();
      lateReaders[element] = readers;
    }
    readers.add(reader);
  }

  @Override
  public void vmChanged(int vm) {
    changed(vm);
  }

  @Override
  public void nodeChanged(int node) {
    changed(vmCount + node);
  }

  private void changed(int element) {
    earlyStale |= earlyReaders[element];
    Readers readers = element < lateReaders.length ? lateReaders[element] : null;
    if (readers == null || readers.staleIn == round) {
      return;
    }
    readers.staleIn = round;
    for (int i = 0; i < readers.count; i++) {
      lateStale.set(readers.checks[i]);
      lowestLateStale = Math.min(lowestLateStale, readers.checks[i]);
    }
  }

  /** Returns the lowest stale check and marks it fresh, or returns -1. */
  int takeStale() {
    round++;
    if (earlyStale != 0) {
      int check = Long.numberOfTrailingZeros(earlyStale);
      earlyStale &= earlyStale - 1;
      return check;
    }
    if (lateStale.isEmpty()) {
      lowestLateStale = Integer.MAX_VALUE;
      return -1;
    }
    lowestLateStale = lateStale.nextSetBit(lowestLateStale);
    lateStale.clear(lowestLateStale);
    return lowestLateStale;
  }
}
