package dev.placecheck.btrplace.json.internal;

import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.int32;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.tree;

import dev.placecheck.model.Constraint;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.json.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a model says of how its VMs move: the network, post-copy, and cloning. */
final class Relocations {
  private static final Set<String> CLONING = Set.of("clone", "template");
  private static final Set<String> WORKLOAD =
      Set.of("hotDirtySize", "hotDirtyDuration", "coldDirtyRate");
  private static final int MOST_MEGABYTES = 1 << 24;

  private final Map<Integer, Field> vms;
  private final Omissions omissions;
  private final boolean hasView;
  private @Nullable Topology topology;
  private boolean hasCopies;

  Relocations(
      @Nullable Field view, Map<Integer, Field> vms, Set<Integer> nodes, Omissions omissions) {
    this.vms = vms;
    this.omissions = omissions;
    hasView = view != null;
    topology = view == null ? null : Topology.read(view, nodes).orElse(null);
    if (hasView && topology == null) {
      omissions.notChecked("network", Topology.LIMITS);
    }
    if (vms.values().stream().anyMatch(vm -> isTrue(vm, "clone") && vm.has("template"))) {
      noteCopy();
    }
  }

  /**
   * Returns whether the case has an attribute of that name. BtrPlace heeds post-copy only with a
   * network view.
   */
  boolean models(String key) {
    return CLONING.contains(key)
        || (key.equals("postCopy") && hasView)
        || (key.equals("memUsed") && topology != null);
  }

  void noteCopy() {
    hasCopies = true;
    giveUpNetwork("no spec says how a copy uses the network");
  }

  private void giveUpNetwork(String reason) {
    if (topology != null) {
      omissions.notChecked("network", reason);
      topology = null;
    }
  }

  Map<String, Object> ofCluster() {
    return topology == null ? Data.NONE : topology.cluster();
  }

  Map<String, Object> ofNode(int node) {
    return topology == null ? Data.NONE : topology.nodes().getOrDefault(node, Data.NONE);
  }

  Map<String, Object> ofVm(int vm) {
    Map<String, Object> values = new HashMap<>();
    Field own = vms.get(vm);
    if (own != null) {
      Stream.of("clone", "postCopy")
          .filter(key -> models(key) && own.has(key))
          .forEach(key -> values.put(key, isTrue(own, key)));
      if (own.has("template")) {
        values.put("template", tree(own.required("template")).asText());
      }
      if (topology != null && hasKnownDuration(vm)) {
        values.put("memUsed", tree(own.required("memUsed")).asLong());
      }
    }
    return values;
  }

  /** Returns the attributes of a VM's migration. */
  Map<String, Object> ofMigration(Field action, String vmId) {
    if (topology != null && !hasKnownDuration(int32(action.required("vm")))) {
      omissions.notChecked(
          "the duration of the migration of " + vmId,
          "only that of an idle VM with a memUsed is modelled");
    }
    int bandwidth = action.has("bw") ? int32(action.required("bw")) : Integer.MAX_VALUE;
    if (topology != null && Topology.isBandwidth(bandwidth)) {
      return Map.of("bandwidth", bandwidth);
    }
    if (bandwidth != Integer.MAX_VALUE) {
      giveUpNetwork("a bandwidth is not between 100 and 1,000,000");
      omissions.add("bandwidths that are not modelled", action.place());
    }
    return Data.NONE;
  }

  /** Returns the rules that the model implies, once the plan is read. */
  List<Constraint> rules(List<String> vmIds) {
    List<Constraint> rules = new ArrayList<>();
    if (topology != null) {
      rules.add(new Constraint("network", Restriction.CONTINUOUS, List.of(true)));
    }
    if (hasCopies) {
      rules.add(new Constraint("cloning", Restriction.CONTINUOUS, List.of(vmIds)));
    }
    return rules;
  }

  private boolean hasKnownDuration(int vm) {
    Field own = vms.get(vm);
    if (own == null || !own.has("memUsed") || WORKLOAD.stream().anyMatch(own::has)) {
      return false;
    }
    long megabytes = tree(own.required("memUsed")).asLong();
    return megabytes >= 1 && megabytes <= MOST_MEGABYTES;
  }

  private static boolean isTrue(Field attributes, String key) {
    return attributes.has(key) && tree(attributes.required(key)).asBoolean();
  }
}
