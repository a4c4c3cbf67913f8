package example;

import dev.placecheck.oracle.ClusterView;
import dev.placecheck.oracle.SpecFunction;
import dev.placecheck.oracle.VmRef;
import java.util.Collections;

/** Functions for this project's specs. */
public final class Functions {
  private Functions() {}

  /** Tells whether two VMs are active on one node. */
  @SpecFunction
  public static boolean meet(ClusterView cluster, VmRef one, VmRef other) {
    return !Collections.disjoint(cluster.hosts(one), cluster.hosts(other));
  }
}
