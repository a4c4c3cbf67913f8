package dev.placecheck.testng;

import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Range;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.VmState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Says which cases a campaign generates. What is not set varies from case to case, small cases
 * first. Ranges include both bounds.
 */
public final class CampaignFuzzer {
  final List<String> constraints = new ArrayList<>();
  final FuzzSettings.Builder settings = new FuzzSettings.Builder();
  @Nullable Long seed;
  boolean exhaustive;

  CampaignFuzzer() {}

  /**
   * Adds side constraints or core rules to test, each on its own. With none, all that the scheduler
   * supports are tested.
   */
  public CampaignFuzzer constraint(String... names) {
    constraints.addAll(List.of(names));
    return this;
  }

  /** Sets the exact number of VMs. */
  public CampaignFuzzer vms(int count) {
    return vms(count, count);
  }

  /** Sets the range of the number of VMs. */
  public CampaignFuzzer vms(int min, int max) {
    settings.vms = new Range(min, max);
    return checked();
  }

  /** Sets the exact number of nodes. */
  public CampaignFuzzer nodes(int count) {
    return nodes(count, count);
  }

  /** Sets the range of the number of nodes. */
  public CampaignFuzzer nodes(int min, int max) {
    settings.nodes = new Range(min, max);
    return checked();
  }

  /** Sets the weights of the states that VMs start in. */
  public CampaignFuzzer srcVMs(int ready, int running, int sleeping) {
    settings.sourceStates =
        Map.of(VmState.READY, ready, VmState.RUNNING, running, VmState.SLEEPING, sleeping);
    return checked();
  }

  /** Sets the weights of the states that VMs end in, with none killed. */
  public CampaignFuzzer dstVMs(int ready, int running, int sleeping) {
    return dstVMs(ready, running, sleeping, 0);
  }

  /** Sets the weights of the states that VMs end in. */
  public CampaignFuzzer dstVMs(int ready, int running, int sleeping, int killed) {
    settings.targetStates =
        Map.of(
            VmState.READY,
            ready,
            VmState.RUNNING,
            running,
            VmState.SLEEPING,
            sleeping,
            VmState.TERMINATED,
            killed);
    return checked();
  }

  /** Sets the share of nodes that start offline, from 0 to 100. */
  public CampaignFuzzer offlineNodes(int percent) {
    settings.offlinePercent = percent;
    return checked();
  }

  /** Sets the range of the actions' durations, in ticks. */
  public CampaignFuzzer durations(long min, long max) {
    settings.durations = new Range(min, max);
    return checked();
  }

  /** Adds a resource, with the range of a VM's demand. Capacities are fitted to the load. */
  public CampaignFuzzer resource(String name, long minDemand, long maxDemand) {
    settings.demands.put(name, new Range(minDemand, maxDemand));
    return checked();
  }

  /**
   * Sets the range of an argument: of a number, of the size of a set or list, or of the number of
   * groups.
   *
   * @param parameter its name in the spec
   */
  public CampaignFuzzer argument(String parameter, long min, long max) {
    settings.arguments.put(parameter, new Range(min, max));
    return checked();
  }

  /** Tests one restriction only, in place of all that the spec and the scheduler support. */
  public CampaignFuzzer restriction(Restriction restriction) {
    settings.restriction = restriction;
    return this;
  }

  /** Puts up to that many constraints in each case, in place of one. */
  public CampaignFuzzer mix(int constraintsPerCase) {
    settings.mix = constraintsPerCase;
    return checked();
  }

  /**
   * Keeps to cases where a formula holds in every state, to get past a known defect.
   *
   * @param formula over the constraint's parameters, such as {@code card(vs) >= 2}; it adds to
   *     earlier ones
   */
  public CampaignFuzzer assume(String formula) {
    settings.assumption =
        settings.assumption == null ? formula : "(" + settings.assumption + ") & (" + formula + ")";
    return this;
  }

  /**
   * Tries every case up to {@link #vms} and {@link #nodes}, 2 and 2 by default, in place of random
   * ones. The number of tests then has no default limit.
   */
  public CampaignFuzzer exhaustive() {
    exhaustive = true;
    return this;
  }

  /** Fixes the seed, which is otherwise random and printed. */
  public CampaignFuzzer seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Refuses a wrong value at the line that gave it. */
  private CampaignFuzzer checked() {
    settings.build();
    return this;
  }
}
