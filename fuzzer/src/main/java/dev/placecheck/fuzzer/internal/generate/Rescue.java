package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.fuzzer.internal.edit.VmEditor;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Node;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Attributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One kind of event, on one kind of object, as a way to let a waiting VM in.
 *
 * @param searches whether it has to search for values, which costs much more than a try
 * @param candidates given a cluster where the VM must wait, scenarios that end with such an event
 */
record Rescue(String name, boolean searches, Function<Case, Stream<Case>> candidates) {
  /** Returns every way that the scheduler and the stage's rules have. */
  static List<Rescue> all(Stage stage) {
    List<Rescue> all = new ArrayList<>();
    for (EventKind kind : List.of(EventKind.REMOVE, EventKind.STOP, EventKind.REMOVE_NODE)) {
      if (stage.changes().has(kind)) {
        all.add(
            new Rescue(
                kind.toString(),
                false,
                cluster ->
                    (kind == EventKind.REMOVE_NODE
                            ? nodes(stage, cluster)
                            : running(stage, cluster))
                        .map(id -> ending(stage, cluster, Event.of(kind, id)))));
      }
    }
    if (stage.changes().has(EventKind.ADD_NODE)) {
      all.add(new Rescue("addNode", true, cluster -> newNode(stage, cluster)));
    }
    all.add(new Rescue("submit", true, cluster -> newVm(stage, cluster)));
    if (stage.changes().has(EventKind.RESIZE) && !stage.drawn().schedule().resources().isEmpty()) {
      addResizes(stage, all);
    }
    for (Attribute attribute : stage.attributes()) {
      if (stage.changes().has(EventKind.SET) && stage.changes().canChange(attribute.path())) {
        addSets(stage, attribute, all);
      }
    }
    return all;
  }

  private static void addResizes(Stage stage, List<Rescue> all) {
    if (stage.changes().canChange(ScenarioSupport.DEMAND)) {
      all.add(
          new Rescue("resize itself", false, cluster -> resizes(stage, cluster, stage.vm(), null)));
      all.add(
          new Rescue(
              "resize another",
              false,
              cluster -> running(stage, cluster).flatMap(vm -> resizes(stage, cluster, vm, null))));
    }
    if (stage.changes().canChange(ScenarioSupport.CAPACITY)) {
      all.add(
          new Rescue(
              "resize a node",
              false,
              cluster ->
                  nodes(stage, cluster).flatMap(node -> resizes(stage, cluster, null, node))));
    }
  }

  /** The smallest change comes first, so the VM then just fits. */
  private static Stream<Case> resizes(
      Stage stage, Case cluster, @Nullable String vm, @Nullable String node) {
    ScenarioState state = ScenarioState.startOf(cluster);
    Map<String, Long> amounts =
        vm != null
            ? state.vm(vm).orElseThrow().demand()
            : state.node(node).orElseThrow().capacity();
    return new TreeMap<>(amounts)
        .entrySet().stream()
            .flatMap(
                old ->
                    LongStream.rangeClosed(1, 4)
                        .map(step -> old.getValue() + (vm != null ? -step : step))
                        .filter(amount -> amount >= 0)
                        .mapToObj(
                            amount ->
                                ending(
                                    stage,
                                    cluster,
                                    new Event(EventKind.RESIZE, vm, node, old.getKey(), amount))));
  }

  private static void addSets(Stage stage, Attribute attribute, List<Rescue> all) {
    Schedule schedule = stage.drawn().schedule();
    int count = Attributes.count(schedule, attribute.owner());
    boolean ofVms = attribute.owner() == Attribute.Owner.VMS;
    if (ofVms) {
      all.add(
          new Rescue(
              "set own " + attribute.name(),
              true,
              cluster -> set(stage, cluster, attribute, count - 1)));
    }
    int others = ofVms ? count - 1 : count;
    if (others > 0) {
      all.add(
          new Rescue(
              "set " + attribute.path(),
              true,
              cluster -> set(stage, cluster, attribute, stage.dice().below(others))));
    }
  }

  private static Stream<Case> set(Stage stage, Case cluster, Attribute attribute, int position) {
    Attribute.Owner owner = attribute.owner();
    String vm = owner == Attribute.Owner.VMS ? cluster.vms().get(position).id() : null;
    String node = owner == Attribute.Owner.NODES ? cluster.nodes().get(position).id() : null;
    String near = vm != null ? cluster.vms().get(position).host() : node;
    String destination =
        near != null && stage.dice().percent(60) ? near : stage.dice().oneOf(cluster.nodes()).id();
    return stage
        .crossed(
            cluster,
            destination,
            root -> root.isOf(owner, position) && attribute.equals(root.attribute()))
        .stream()
        .map(changed -> Attributes.of(stage.trial(changed).schedule(), owner, position))
        .map(
            values ->
                ending(
                    stage,
                    cluster,
                    new Event(
                        EventKind.SET, vm, node, attribute.name(), values.get(attribute.name()))));
  }

  private static Stream<Case> newNode(Stage stage, Case cluster) {
    int position = cluster.nodes().size();
    Case larger = stage.drawn().with(Edits.withNewNode(stage.trial(cluster).schedule())).toCase();
    String node = larger.nodes().get(position).id();
    Optional<Case> welcoming =
        stage.allowed(larger).isEmpty()
            ? stage.crossed(larger, node, root -> root.isOf(Attribute.Owner.NODES, position))
            : Optional.of(larger);
    return welcoming.stream()
        .map(found -> ending(stage, found, Event.of(EventKind.ADD_NODE, node)));
  }

  /** Another VM is made to be what the waiting one needs, as if it ran; then it is submitted. */
  private static Stream<Case> newVm(Stage stage, Case cluster) {
    int position = cluster.vms().size();
    Schedule schedule =
        Edits.withNewVm(
            stage.trial(cluster).schedule(),
            VmState.RUNNING,
            stage.dice().below(cluster.nodes().size()));
    Case larger = stage.drawn().with(schedule).toCase();
    String vm = larger.vms().get(position).id();
    Optional<Case> helping =
        stage.allowed(larger).isEmpty()
            ? stage.crossed(
                larger,
                stage.dice().oneOf(cluster.nodes()).id(),
                root -> root.isOf(Attribute.Owner.VMS, position))
            : Optional.of(larger);
    return helping.stream()
        .map(found -> new VmEditor(stage.trial(found), position).startingAs(VmState.READY).toCase())
        .map(found -> ending(stage, found, Event.of(EventKind.SUBMIT, vm)));
  }

  private static Case ending(Stage stage, Case cluster, Event last) {
    return cluster.withEvents(List.of(stage.submission(), last));
  }

  private static Stream<String> running(Stage stage, Case cluster) {
    return stage.shuffled(cluster.vms()).stream().filter(vm -> vm.host() != null).map(Vm::id);
  }

  private static Stream<String> nodes(Stage stage, Case cluster) {
    return stage.shuffled(cluster.nodes()).stream().map(Node::id);
  }
}
