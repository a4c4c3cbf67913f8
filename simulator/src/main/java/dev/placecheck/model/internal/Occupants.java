package dev.placecheck.model.internal;

import org.jspecify.annotations.Nullable;

/**
 * The VMs of each node. Most formulas never ask, so it is worked out at the first question, and
 * kept up from then on.
 */
final class Occupants {
  private final int nodes;
  private final int[][] nodeOfVm;
  private IndexSet @Nullable [] byNode;

  /** Takes the live arrays that give each VM's node, or {@link Schedule#NONE}. */
  Occupants(int nodes, int[]... nodeOfVm) {
    this.nodes = nodes;
    this.nodeOfVm = nodeOfVm;
  }

  IndexSet of(int node) {
    if (byNode == null) {
      byNode = gathered();
    }
    return byNode[node];
  }

  void add(int node, int vm) {
    if (byNode != null && node != Schedule.NONE) {
      byNode[node] = byNode[node].with(vm);
    }
  }

  void remove(int node, int vm) {
    if (byNode != null && node != Schedule.NONE) {
      byNode[node] = byNode[node].without(vm);
    }
  }

  /** Adding VMs one by one would take quadratic time on a crowded node. */
  private IndexSet[] gathered() {
    int[] counts = new int[nodes];
    for (int[] hosts : nodeOfVm) {
      for (int node : hosts) {
        if (node != Schedule.NONE) {
          counts[node]++;
        }
      }
    }
    long[][] members = new long[nodes][];
    for (int node = 0; node < nodes; node++) {
      members[node] = new long[counts[node]];
    }
    for (int[] hosts : nodeOfVm) {
      for (int vm = hosts.length - 1; vm >= 0; vm--) {
        if (hosts[vm] != Schedule.NONE) {
          members[hosts[vm]][--counts[hosts[vm]]] = vm;
        }
      }
    }
    IndexSet[] sets = new IndexSet[nodes];
    for (int node = 0; node < nodes; node++) {
      sets[node] = IndexSet.of(members[node], members[node].length);
    }
    return sets;
  }
}
