package dev.placecheck.fuzzer.internal.edit;

import dev.placecheck.model.Event;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.VmSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The names of generated and shrunk VMs and nodes. */
public final class Ids {
  private static final int KEPT = 64;
  private static final List<String> VMS =
      IntStream.rangeClosed(1, KEPT).mapToObj(number -> "VM" + number).toList();
  private static final List<String> NODES =
      IntStream.rangeClosed(1, KEPT).mapToObj(number -> "N" + number).toList();

  private Ids() {}

  public static String vm(int position) {
    return position < KEPT ? VMS.get(position) : "VM" + (position + 1);
  }

  public static String node(int position) {
    return position < KEPT ? NODES.get(position) : "N" + (position + 1);
  }

  /** Gives every VM and node the name of its position. */
  public static Schedule byPosition(Schedule schedule) {
    List<NodeSetup> nodes = new ArrayList<>();
    schedule.nodes().forEach(node -> nodes.add(node.withId(node(nodes.size()))));
    List<VmSetup> vms = new ArrayList<>();
    schedule.vms().forEach(vm -> vms.add(vm.withId(vm(vms.size()))));
    List<String> oldVms = schedule.vms().stream().map(VmSetup::id).toList();
    List<String> oldNodes = schedule.nodes().stream().map(NodeSetup::id).toList();
    return schedule
        .withNodes(nodes)
        .withVms(vms)
        .mapEvents(
            event ->
                new Event(
                    event.kind(),
                    event.vm() == null ? null : vm(oldVms.indexOf(event.vm())),
                    event.node() == null ? null : node(oldNodes.indexOf(event.node())),
                    event.name(),
                    event.value()));
  }

  static String unused(List<String> taken, IntFunction<String> names) {
    return IntStream.iterate(taken.size(), next -> next + 1)
        .mapToObj(names)
        .filter(id -> !taken.contains(id))
        .findFirst()
        .orElseThrow();
  }
}
