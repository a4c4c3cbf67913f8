package dev.placecheck.oracle.internal;

import dev.placecheck.model.internal.ClusterState;
import dev.placecheck.model.internal.Scenario;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Which checks have read which VMs and nodes, and so which a change makes stale. A read is never
 * forgotten: that may cost a needless evaluation, but bounds the memory by what is ever read.
 */
final class Dependencies implements ClusterState.Listener {
  private final int vmCount;

  // The first 64 checks, which is all of them in a small test, are tracked in words of bits.
  private final long[] earlyReaders;
  private long earlyStale;

  private final Map<Integer, Set<Integer>> lateReaders = new HashMap<>();
  private final Set<Integer> lateStale = new TreeSet<>();

  private int reader;

  Dependencies(Scenario scenario) {
    vmCount = scenario.vms().size();
    earlyReaders = new long[vmCount + scenario.nodes().size()];
  }

  /** Attributes the reads that follow to a check. */
  void readingFor(int check) {
    reader = check;
  }

  void readVm(int vm) {
    read(vm);
  }

  void readNode(int node) {
    read(vmCount + node);
  }

  private void read(int element) {
    if (reader < Long.SIZE) {
      earlyReaders[element] |= 1L << reader;
    } else {
      lateReaders.computeIfAbsent(element, unused -> new HashSet<>()).add(reader);
    }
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
    if (!lateReaders.isEmpty()) {
      lateStale.addAll(lateReaders.getOrDefault(element, Set.of()));
    }
  }

  /** Returns the lowest stale check and marks it fresh, or returns -1. */
  int takeStale() {
    if (earlyStale != 0) {
      int check = Long.numberOfTrailingZeros(earlyStale);
      earlyStale &= earlyStale - 1;
      return check;
    }
    if (lateStale.isEmpty()) {
      return -1;
    }
    Iterator<Integer> lowest = lateStale.iterator();
    int check = lowest.next();
    lowest.remove();
    return check;
  }
}
