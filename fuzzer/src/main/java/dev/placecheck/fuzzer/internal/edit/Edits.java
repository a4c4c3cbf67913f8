package dev.placecheck.fuzzer.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.VmSetup;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Edits of a whole case. Those that add, remove or reorder its VMs, nodes and resources keep every
 * reference to them right.
 */
public final class Edits {
  private static final int GONE = -1;

  private Edits() {}

  /** Moves every start and end. */
  public static Trial retimed(Trial trial, LongUnaryOperator newTick) {
    UnaryOperator<Step> moved =
        step -> step.during(newTick.applyAsLong(step.start()), newTick.applyAsLong(step.end()));
    return trial.with(trial.schedule().mapSteps(moved));
  }

  /** Returns a list without the items at some positions. */
  public static <T> List<T> without(List<T> list, IntPredicate dropped) {
    return IntStream.range(0, list.size()).filter(dropped.negate()).mapToObj(list::get).toList();
  }

  /**
   * Drops some VMs, nodes or resources with their actions, but for the ones that an argument or a
   * VM cannot do without.
   */
  public static Trial without(Trial trial, Type.Scalar element, IntPredicate dropped) {
    Set<Integer> needed = new HashSet<>();
    ArgumentEditor.all(trial)
        .filter(argument -> argument.parameter().element() == element && !argument.isCollection())
        .forEach(argument -> needed.add((int) argument.value()));
    if (element == Type.Scalar.NODE) {
      trial.schedule().vms().forEach(vm -> needed.add(vm.host()));
      trial.schedule().steps().forEach(step -> needed.add(step.to()));
    }
    IntStream all = IntStream.range(0, Trial.count(trial.schedule(), element));
    return keep(trial, element, all.filter(dropped.negate().or(needed::contains)).toArray());
  }

  /** Moves all that is on or bound for one node to another, and drops the first. */
  public static Trial mergeNodes(Trial trial, int from, int into) {
    Schedule moved = rehosted(trial.schedule(), node -> node == from ? into : node);
    Trial smaller = without(trial.with(moved), Type.Scalar.NODE, node -> node == from);
    return smaller.schedule().nodes().size() < moved.nodes().size() ? smaller : trial;
  }

  /** Keeps the VMs, nodes or resources at those positions, in that order. */
  public static Trial keep(Trial trial, Type.Scalar element, int[] kept) {
    Schedule old = trial.schedule();
    int[] moved = new int[Trial.count(old, element)];
    Arrays.fill(moved, GONE);
    for (int i = 0; i < kept.length; i++) {
      moved[kept[i]] = i;
    }
    UnaryOperator<LongList> amounts =
        all -> LongList.of(Arrays.stream(kept).mapToLong(all::at).toArray());
    Schedule cluster =
        switch (element) {
          case VM -> old.withVms(pick(old.vms(), kept));
          case NODE -> rehosted(old, node -> moved[node]).withNodes(pick(old.nodes(), kept));
          default ->
              old.withResources(pick(old.resources(), kept))
                  .mapNodes(node -> node.withCapacity(amounts.apply(node.capacity())))
                  .mapVms(vm -> vm.withDemand(amounts.apply(vm.demand())));
        };
    List<Step> steps =
        cluster.steps().stream()
            .map(step -> renumbered(step, element, moved))
            .filter(step -> step.subject() != GONE)
            .filter(step -> !step.isAllocation() || step.resource() != GONE)
            .toList();
    UnaryOperator<LongStream> members =
        group -> group.map(member -> moved[(int) member]).filter(member -> member != GONE);
    return ArgumentEditor.each(
        trial.with(withoutStrayEvents(cluster).withSteps(steps)),
        argument -> argument.parameter().element() == element,
        argument -> argument.with(argument.argument().mapGroups(members)));
  }

  private static Schedule withoutStrayEvents(Schedule schedule) {
    return schedule.withEvents(
        schedule.events().stream()
            .filter(
                event ->
                    event.vm() == null
                        || schedule.vms().stream().anyMatch(vm -> vm.id().equals(event.vm())))
            .filter(
                event ->
                    event.node() == null
                        || schedule.nodes().stream()
                            .anyMatch(node -> node.id().equals(event.node())))
            .filter(
                event ->
                    event.kind() != EventKind.RESIZE || schedule.resources().contains(event.name()))
            .toList());
  }

  private static Step renumbered(Step step, Type.Scalar element, int[] moved) {
    if (element == (step.kind().onNode() ? Type.Scalar.NODE : Type.Scalar.VM)) {
      return step.withSubject(moved[step.subject()]);
    }
    return element == Type.Scalar.RESOURCE && step.isAllocation()
        ? step.withResource(moved[step.resource()])
        : step;
  }

  private static Schedule rehosted(Schedule schedule, IntUnaryOperator newNode) {
    return schedule.mapVms(vm -> vm.rehosted(newNode)).mapSteps(step -> step.rehosted(newNode));
  }

  private static <T> List<T> pick(List<T> all, int[] positions) {
    return Arrays.stream(positions).mapToObj(all::get).toList();
  }

  /** Adds an idle VM in that state, on that node if the state has a host. */
  public static Schedule withNewVm(Schedule schedule, VmState state, int node) {
    String id = Ids.unused(schedule.vms().stream().map(VmSetup::id).toList(), Ids::vm);
    VmSetup vm = VmSetup.ready(id, LongList.of(new long[schedule.resources().size()]));
    return schedule.withVms(
        plus(
            schedule.vms(),
            vm.in(state, node)
                .withAttributes(
                    ValueTrees.shared(schedule.vms().stream().map(VmSetup::attributes)))));
  }

  /** Adds an idle, online node with no limits. */
  public static Schedule withNewNode(Schedule schedule) {
    String id = Ids.unused(schedule.nodes().stream().map(NodeSetup::id).toList(), Ids::node);
    return schedule.withNodes(
        plus(
            schedule.nodes(),
            NodeSetup.unlimited(id, schedule.resources().size())
                .withAttributes(
                    ValueTrees.shared(schedule.nodes().stream().map(NodeSetup::attributes)))));
  }

  /**
   * Replaces, adds or drops an action. A new one gets the attributes of the old, or of its peers.
   */
  public static Schedule withAction(Schedule schedule, int position, @Nullable Step action) {
    List<Step> peers =
        position == Schedule.NONE ? schedule.steps() : List.of(schedule.steps().get(position));
    boolean asItIs =
        action == null
            || !action.attributes().isEmpty()
            || peers.isEmpty()
            || peers.get(0).attributes().isEmpty();
    return schedule.withStep(
        position,
        asItIs
            ? action
            : requireNonNull(action)
                .withAttributes(ValueTrees.shared(peers.stream().map(Step::attributes))));
  }

  public static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list);
    longer.add(last);
    return longer;
  }
}
