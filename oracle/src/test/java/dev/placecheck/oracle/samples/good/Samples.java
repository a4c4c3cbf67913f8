package dev.placecheck.oracle.samples.good;

import dev.placecheck.model.VmState;
import dev.placecheck.oracle.ClusterView;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.SpecFunction;
import dev.placecheck.oracle.VmRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

public final class Samples {
  private Samples() {}

  @SpecFunction
  public static long sleepers(ClusterView cluster, NodeRef node) {
    return (long) cluster.hosted(node).size() - cluster.active(node).size();
  }

  @SpecFunction
  public static long answer() {
    return 42;
  }

  @SpecFunction
  public static boolean between(long low, long value, long high) {
    return low <= value && value <= high;
  }

  @SpecFunction
  public static String name(ClusterView cluster, VmRef vm) {
    return cluster.id(vm);
  }

  @SpecFunction
  public static String name(ClusterView cluster, NodeRef node) {
    return cluster.id(node);
  }

  @SpecFunction
  public static boolean has(Set<VmRef> vms, VmRef vm) {
    return vms.contains(vm);
  }

  @SpecFunction
  public static List<Set<VmState>> reversed(List<Set<VmState>> sets) {
    List<Set<VmState>> copies = new ArrayList<>();
    sets.forEach(set -> copies.add(0, Set.copyOf(set)));
    return copies;
  }

  @SpecFunction
  @SuppressWarnings("DoNotCallSuggester") // Only specs call it.
  public static boolean broken() {
    throw new IllegalStateException("out of order");
  }

  @SpecFunction
  public static String nothing() {
    return null;
  }

  @SpecFunction
  public static List<Long> holes() {
    return Collections.singletonList(null);
  }

  @SpecFunction
  public static VmRef stranger() {
    return new VmRef(3);
  }
}
