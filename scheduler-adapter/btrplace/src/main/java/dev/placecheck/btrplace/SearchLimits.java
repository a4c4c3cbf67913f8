package dev.placecheck.btrplace;

import dev.placecheck.scheduler.internal.Confinement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.btrplace.model.Instance;
import org.btrplace.model.Mapping;
import org.btrplace.model.VM;
import org.btrplace.scheduler.SchedulerException;
import org.btrplace.scheduler.choco.Parameters;
import org.btrplace.scheduler.choco.constraint.ChocoMapper;
import org.jspecify.annotations.Nullable;

/** Asks BtrPlace which VMs it calls misplaced, and which partition each VM is in. */
final class SearchLimits {
  private static final int MOST_NAMED = 10;

  private final Parameters parameters;
  private final Cluster cluster;
  private final Map<String, Set<String>> nodes = new HashMap<>();
  private final List<String> words = new ArrayList<>();
  private boolean seesNothingAmiss;

  private SearchLimits(Parameters parameters, Cluster cluster) {
    this.parameters = parameters;
    this.cluster = cluster;
  }

  static Confinement of(
      Parameters parameters,
      @Nullable Partitioning partitioning,
      Cluster cluster,
      Instance instance) {
    SearchLimits limits = new SearchLimits(parameters, cluster);
    if (parameters.doRepair()) {
      limits.repair(instance);
    }
    try {
      if (partitioning != null) {
        limits.partition(partitioning, instance);
      }
    } catch (SchedulerException e) {
      if (!Partitioning.isRefusal(e)) {
        throw e;
      }
      return Confinement.excludingAll("a constraint must fit in the partitions");
    }
    return new Confinement(
        String.join(", and ", limits.words), limits.nodes, false, limits.seesNothingAmiss);
  }

  private void repair(Instance instance) {
    ChocoMapper mapper = parameters.getMapper();
    Set<VM> misplaced =
        new HashSet<>(mapper.get(instance.getOptConstraint()).getMisPlacedVMs(instance));
    instance
        .getSatConstraints()
        .forEach(constraint -> misplaced.addAll(mapper.get(constraint).getMisPlacedVMs(instance)));
    instance.getModel().getViews().stream()
        .filter(view -> mapper.viewHasMapping(view.getClass()))
        .forEach(view -> misplaced.addAll(mapper.get(view).getMisPlacedVMs(instance)));
    Mapping mapping = instance.getModel().getMapping();
    List<String> movable = new ArrayList<>();
    for (VM vm : mapping.getRunningVMs()) {
      if (misplaced.contains(vm)) {
        movable.add(cluster.id(vm));
      } else {
        nodes.put(cluster.id(vm), Set.of(cluster.id(mapping.getVMLocation(vm))));
      }
    }
    seesNothingAmiss = movable.isEmpty();
    words.add(
        "in repair mode it migrates only the VMs that it calls misplaced, here "
            + (movable.isEmpty()
                ? "none"
                : movable.size() > MOST_NAMED
                    ? movable.size()
                    : String.join(", ", new TreeSet<>(movable))));
  }

  private void partition(Partitioning partitioning, Instance instance) {
    for (Mapping part : partitioning.parts(parameters, instance)) {
      Set<String> own = part.getAllNodes().stream().map(cluster::id).collect(Collectors.toSet());
      part.getAllVMs().forEach(vm -> nodes.putIfAbsent(cluster.id(vm), own));
    }
    words.add(
        "each VM stays in its partition of "
            + partitioning.size()
            + (partitioning.size() == 1 ? " node" : " nodes"));
  }
}
