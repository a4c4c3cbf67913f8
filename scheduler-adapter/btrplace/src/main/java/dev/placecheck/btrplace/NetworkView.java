package dev.placecheck.btrplace;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Data;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.btrplace.model.Attributes;
import org.btrplace.model.Node;
import org.btrplace.model.view.network.Link;
import org.btrplace.model.view.network.Network;
import org.btrplace.model.view.network.Routing;
import org.btrplace.model.view.network.Switch;

/**
 * Gives a model the network view that the rule {@code network}, or a post-copy migration, needs.
 */
final class NetworkView {
  static final String RULE = "network";
  static final String POST_COPY = "vms.postCopy";
  static final List<String> ATTRIBUTES =
      List.of(
          "cluster.coreCapacity",
          "cluster.switches",
          "nodes.switch",
          "nodes.link",
          "vms.memUsed",
          "actions.bandwidth",
          POST_COPY);

  /** Links are full-duplex to BtrPlace, and a migration gets the most that its route gives. */
  static final Support SUPPORT =
      Support.of(Restriction.CONTINUOUS)
          .limitedTo(
              "duplex & !(v : vms) !(a : migrations(v)) has(bandwidth(a)) --> bandwidth(a) = routeBandwidth(v)");

  static final String PINNED_ONLY =
      "BtrPlace has no checker for its network view, and chooses destinations without it";

  /** Lets migrations share nothing, for a case that has no network. */
  static final class Unhindered extends Routing {
    static final int BANDWIDTH = 900;

    @Override
    public List<Link> getPath(Node from, Node to) {
      return List.of();
    }

    @Override
    public int getMaxBW(Node from, Node to) {
      return BANDWIDTH;
    }

    @Override
    public LinkDirection getLinkDirection(Node from, Node to, Link link) {
      return LinkDirection.NONE;
    }

    @Override
    public Routing copy() {
      return new Unhindered();
    }
  }

  private static final int BITS_PER_BYTE = 9;

  private final Cluster cluster;
  private final Case source;
  private final Attributes attributes;

  NetworkView(Cluster cluster) {
    this.cluster = cluster;
    source = cluster.source();
    attributes = cluster.model().getAttributes();
  }

  /** Attaches none unless the case has the rule, or a VM that BtrPlace would otherwise pre-copy. */
  void attach(boolean hasRule, Question question) {
    List<Vm> postCopied =
        source.vms().stream()
            .filter(vm -> Objects.equals(vm.attributes().get("postCopy"), true))
            .toList();
    if (!hasRule && postCopied.isEmpty()) {
      return;
    }
    if (question.mode() == Mode.CHECKER && hasRule) {
      throw new UnsupportedCase("BtrPlace has no checker for its network view");
    }
    postCopied.forEach(vm -> attributes.put(cluster.vm(vm.id()), "postCopy", true));
    Network network = hasRule ? topology() : new Network(new Unhindered());
    cluster.model().attach(network);
    Map<String, String> destinations = new HashMap<>();
    source.plan().stream()
        .filter(action -> action.kind() == ActionKind.MIGRATE)
        .forEach(action -> destinations.put(action.subject(), action.to()));
    Map<String, Long> durations = question.goal().vmDurations();
    for (Vm vm : source.vms()) {
      if (vm.state() != VmState.RUNNING) {
        continue;
      }
      // The view sets the duration, and this one would bind BtrPlace's first pass.
      attributes.unset(cluster.vm(vm.id()), "migrate");
      long ticks = durations.getOrDefault(vm.id(), 1L);
      if (!hasRule) {
        makeLast(vm, ticks, Unhindered.BANDWIDTH);
      } else if (vm.attributes().get("memUsed") instanceof Long megabytes) {
        attributes.put(cluster.vm(vm.id()), "memUsed", megabytes.intValue());
      } else if (destinations.containsKey(vm.id())) {
        makeLast(
            vm,
            ticks,
            network
                .getRouting()
                .getMaxBW(cluster.node(vm.host()), cluster.node(destinations.get(vm.id()))));
      } else if (question.mode() == Mode.FREE) {
        throw new UnsupportedCase("BtrPlace's network view needs the memUsed of " + vm.id());
      } else {
        attributes.put(cluster.vm(vm.id()), "memUsed", 1);
      }
    }
  }

  /** A VM that dirties no page takes just as long as its memory does. */
  private void makeLast(Vm vm, long ticks, int bandwidth) {
    attributes.put(
        cluster.vm(vm.id()),
        "memUsed",
        (int) Math.min(Integer.MAX_VALUE, ticks * bandwidth / BITS_PER_BYTE));
    attributes.put(cluster.vm(vm.id()), "hotDirtySize", 0.0);
  }

  private Network topology() {
    Network network = new Network();
    Switch core = network.newSwitch(capacity(source.attributes(), "coreCapacity"));
    Map<String, Object> described =
        Data.map(source.attributes().getOrDefault("switches", Data.NONE));
    Map<Object, Switch> switches = new HashMap<>();
    described.forEach(
        (name, fields) ->
            switches.put(name, network.newSwitch(capacity(Data.map(fields), "throughput"))));
    described.forEach(
        (name, fields) ->
            network.connect(
                capacity(Data.map(fields), "uplink"),
                switches.getOrDefault(Data.map(fields).get("parent"), core),
                switches.get(name)));
    for (var node : source.nodes()) {
      network.connect(
          capacity(node.attributes(), "link"),
          switches.getOrDefault(node.attributes().get("switch"), core),
          cluster.node(node.id()));
    }
    return network;
  }

  private static int capacity(Map<String, Object> values, String key) {
    return values.get(key) instanceof Long megabits ? megabits.intValue() : Integer.MAX_VALUE;
  }
}
