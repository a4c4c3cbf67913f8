package dev.placecheck.fuzzer.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.VmState;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of generated cases. Whatever is null or empty varies from case to case.
 *
 * @param sourceStates the weight of each initial VM state
 * @param targetStates the weight of each final VM state
 * @param offlinePercent the share of nodes that start offline
 * @param demands the resources, each with the range of a VM's demand; capacities are fitted to the
 *     load
 * @param arguments by parameter name: the range of a number, of a set's or list's size, or of the
 *     number of groups
 * @param mix the most constraints in one case
 * @param assumption a formula over the constraint's parameters that holds in every state of every
 *     case
 * @param uniform plain uniform generation, with no batches, near misses or steering: the baseline
 *     for benchmarks
 */
public record FuzzSettings(
    @Nullable Range vms,
    @Nullable Range nodes,
    Map<VmState, Integer> sourceStates,
    Map<VmState, Integer> targetStates,
    @Nullable Integer offlinePercent,
    @Nullable Range durations,
    Map<String, Range> demands,
    Map<String, Range> arguments,
    @Nullable Restriction restriction,
    int mix,
    @Nullable String assumption,
    boolean uniform) {
  public static final int MAX_ELEMENTS = 100_000;
  public static final int MAX_MIX = 20;
  private static final long MAX_DURATION = 1_000_000;
  private static final long MAX_DEMAND = 1_000_000_000_000L;
  private static final int MAX_WEIGHT = 1_000_000;

  public FuzzSettings {
    check("the number of VMs", vms, 0, MAX_ELEMENTS);
    check("the number of nodes", nodes, 1, MAX_ELEMENTS);
    check(
        "the percentage of offline nodes",
        offlinePercent == null ? null : Range.exactly(offlinePercent),
        0,
        100);
    check("a duration", durations, 1, MAX_DURATION);
    check("the number of constraints in a case", Range.exactly(mix), 1, MAX_MIX);
    demands.forEach((resource, range) -> check("the demand for " + resource, range, 0, MAX_DEMAND));
    checkWeights(sourceStates);
    checkWeights(targetStates);
    sourceStates = Collections.unmodifiableMap(new TreeMap<>(sourceStates));
    targetStates = Collections.unmodifiableMap(new TreeMap<>(targetStates));
    demands = Collections.unmodifiableMap(new TreeMap<>(demands));
    arguments = Collections.unmodifiableMap(new TreeMap<>(arguments));
  }

  private static void check(String what, @Nullable Range range, long min, long max) {
    if (range != null && (range.min() < min || range.max() > max)) {
      throw new BadInputException(
          what + " cannot be " + range + "\nUse " + min + " to " + max + ".");
    }
  }

  private static void checkWeights(Map<VmState, Integer> weights) {
    weights.forEach(
        (state, weight) ->
            check("the weight of " + state + " VMs", Range.exactly(weight), 0, MAX_WEIGHT));
    if (!weights.isEmpty() && weights.values().stream().allMatch(weight -> weight == 0)) {
      throw new BadInputException(
          "every VM state has the weight 0\nGive at least one a positive weight.");
    }
  }

  public static FuzzSettings defaults() {
    return new Builder().build();
  }

  /** Collects settings; each field means what the component of its name does. */
  public static final class Builder {
    public @Nullable Range vms;
    public @Nullable Range nodes;
    public Map<VmState, Integer> sourceStates = Map.of();
    public Map<VmState, Integer> targetStates = Map.of();
    public @Nullable Integer offlinePercent;
    public @Nullable Range durations;
    public final Map<String, Range> demands = new HashMap<>();
    public final Map<String, Range> arguments = new HashMap<>();
    public @Nullable Restriction restriction;
    public int mix = 1;
    public @Nullable String assumption;
    public boolean uniform;

    public FuzzSettings build() {
      return new FuzzSettings(
          vms,
          nodes,
          sourceStates,
          targetStates,
          offlinePercent,
          durations,
          demands,
          arguments,
          restriction,
          mix,
          assumption,
          uniform);
    }
  }
}
