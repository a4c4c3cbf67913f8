package dev.placecheck.fuzzer.internal.shrink;

import static java.util.stream.Collectors.joining;

import dev.placecheck.fuzzer.internal.edit.ArgumentEditor;
import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.fuzzer.internal.edit.Ids;
import dev.placecheck.fuzzer.internal.edit.NodeEditor;
import dev.placecheck.fuzzer.internal.edit.VmEditor;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.VmSetup;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a case in a standard order, under standard names. */
final class Canonical {
  private static final List<String> PLAIN_RESOURCES = List.of("cpu", "mem");

  private Canonical() {}

  /**
   * Orders VMs, nodes, actions and the members of sets by what they are, not by what they are
   * called.
   */
  static Trial ordered(Trial trial) {
    Trial byVm = ordered(trial, Type.Scalar.VM, vm -> describe(new VmEditor(trial, vm)));
    Trial byNode = ordered(byVm, Type.Scalar.NODE, node -> describe(new NodeEditor(byVm, node)));
    List<Step> steps = new ArrayList<>(byNode.schedule().steps());
    steps.sort(
        Comparator.comparingLong(Step::start)
            .thenComparingLong(Step::end)
            .thenComparing(step -> step.kind().onNode())
            .thenComparingInt(Step::subject));
    return ArgumentEditor.each(
        byNode.with(byNode.schedule().withSteps(steps)),
        ArgumentEditor::isCollection,
        each -> each.with(each.argument().normal(each.parameter())));
  }

  private static Trial ordered(Trial trial, Type.Scalar element, IntFunction<String> description) {
    int count = Trial.count(trial.schedule(), element);
    List<String> descriptions = IntStream.range(0, count).mapToObj(description).toList();
    Stream<Integer> order =
        IntStream.range(0, count).boxed().sorted(Comparator.comparing(descriptions::get));
    return Edits.keep(trial, element, order.mapToInt(Integer::intValue).toArray());
  }

  private static String describe(VmEditor vm) {
    VmSetup setup = vm.setup();
    Step step = vm.action();
    return memberships(vm.trial(), Type.Scalar.VM, vm.position())
        + (setup.state() == VmState.RUNNING ? "" : setup.state())
        + (step == null ? "" : " " + step.start() + step.kind() + step.end())
        + " "
        + setup.demand()
        + describe(setup.attributes());
  }

  /** Nodes come in the order in which the VMs use them: hosts, then destinations. */
  private static String describe(NodeEditor node) {
    return flags(VmEditor.all(node.trial()), vm -> vm.setup().host() == node.position())
        + flags(VmEditor.all(node.trial()), vm -> vm.destination() == node.position())
        + memberships(node.trial(), Type.Scalar.NODE, node.position())
        + node.setup().state()
        + node.setup().capacity()
        + describe(node.setup().attributes());
  }

  private static String describe(Map<String, Object> attributes) {
    return attributes.isEmpty() ? "" : Data.text(attributes);
  }

  private static String memberships(Trial trial, Type.Scalar element, int member) {
    return flags(
        ArgumentEditor.all(trial).filter(each -> each.parameter().element() == element),
        each -> each.argument().groupOf(member) >= 0);
  }

  private static <T> String flags(Stream<T> items, Predicate<T> comesFirst) {
    return items.map(item -> comesFirst.test(item) ? "a" : "b").collect(joining());
  }

  /** Replaces the names of VMs and nodes. */
  static Trial renamed(Trial trial) {
    return trial.with(Ids.byPosition(trial.schedule()));
  }

  /** Replaces the names of resources, which keep their alphabetical order. */
  static Trial withPlainResources(Trial trial) {
    Schedule old = trial.schedule();
    List<String> names =
        IntStream.range(0, old.resources().size())
            .mapToObj(
                r ->
                    r < PLAIN_RESOURCES.size()
                        ? PLAIN_RESOURCES.get(r)
                        : String.format(Locale.ROOT, "r%03d", r + 1))
            .toList();
    return trial.with(
        old.withResources(names)
            .mapEvents(
                event ->
                    event.kind() != EventKind.RESIZE
                        ? event
                        : new Event(
                            event.kind(),
                            event.vm(),
                            event.node(),
                            names.get(old.resources().indexOf(event.name())),
                            event.value())));
  }
}
