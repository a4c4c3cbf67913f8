package dev.placecheck.fuzzer.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.EventKind;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.VmSetup;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** Reads and changes all that a schedule has of one resource. */
public final class Amounts {
  /** Gives the new amount of a VM or node. */
  public interface NewAmount {
    long of(int owner, long amount);
  }

  private Amounts() {}

  /** Returns the demands, allocations and capacities. */
  public static List<Long> of(Schedule schedule, int resource) {
    List<Long> amounts = new ArrayList<>();
    schedule.vms().forEach(vm -> amounts.add(vm.demand().at(resource)));
    schedule.nodes().forEach(node -> amounts.add(node.capacity().at(resource)));
    schedule.steps().stream()
        .filter(step -> step.resource() == resource)
        .forEach(step -> amounts.add(step.amount()));
    amounts.removeIf(amount -> amount == NodeSetup.UNLIMITED);
    return amounts;
  }

  /** Changes what each VM starts with, and what it is allocated. */
  public static Schedule withDemands(Schedule schedule, int resource, NewAmount change) {
    List<VmSetup> vms = new ArrayList<>();
    for (VmSetup vm : schedule.vms()) {
      vms.add(vm.withDemand(resource, change.of(vms.size(), vm.demand().at(resource))));
    }
    return schedule
        .withVms(vms)
        .mapSteps(
            step ->
                step.resource() == resource
                    ? step.withAmount(change.of(step.subject(), step.amount()))
                    : step);
  }

  /** Changes the capacity of each node that has one. */
  public static Schedule withCapacities(Schedule schedule, int resource, NewAmount change) {
    List<NodeSetup> nodes = new ArrayList<>();
    for (NodeSetup node : schedule.nodes()) {
      long capacity = node.capacity().at(resource);
      nodes.add(
          capacity == NodeSetup.UNLIMITED
              ? node
              : node.withCapacity(resource, change.of(nodes.size(), capacity)));
    }
    return schedule.withNodes(nodes);
  }

  /** Changes every demand, allocation and capacity, of every resource. */
  public static Trial mapAll(Trial trial, LongUnaryOperator change) {
    return trial.with(
        trial
            .schedule()
            .mapNodes(node -> node.mapCapacity(change))
            .mapVms(vm -> vm.mapDemand(change))
            .mapEvents(
                event ->
                    event.kind() == EventKind.RESIZE
                        ? event.withValue(change.applyAsLong((Long) requireNonNull(event.value())))
                        : event)
            .mapSteps(step -> step.withAmount(change.applyAsLong(step.amount()))));
  }
}
