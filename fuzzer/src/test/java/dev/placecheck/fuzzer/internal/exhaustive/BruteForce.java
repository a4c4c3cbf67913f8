package dev.placecheck.fuzzer.internal.exhaustive;

import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.CaseValidator;
import dev.placecheck.model.internal.LifeCycle;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Scenario;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.VmSetup;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Tries every name and every tick, and keeps what the campaign takes. It shares no code with the
 * enumeration.
 */
final class BruteForce {
  private final Subject subject;
  private final boolean keepsTickZero;
  private final Set<String> classes = new HashSet<>();
  List<Long> numbers = List.of();
  List<Long> demands = List.of();
  List<Long> capacities = List.of();

  BruteForce(Subject subject, boolean keepsTickZero) {
    this.subject = subject;
    this.keepsTickZero = keepsTickZero;
  }

  Set<String> classes(int vms, int nodes) {
    int most = Math.min(vms + nodes, subject.space().dialect().maxActions());
    List<Scenario> clusters =
        List.of(
            new Scenario(
                demands.isEmpty() ? List.of() : List.of("cpu"), List.of(), List.of(), List.of()));
    for (int n = 1; n <= nodes; n++) {
      clusters = grow(clusters, this::withNode, most);
      List<Scenario> filled = clusters;
      for (int v = 0; v <= vms; v++) {
        filled = v == 0 ? filled : grow(filled, this::withVm, most);
        filled.stream()
            .flatMap(
                scenario -> Stream.concat(Stream.of(scenario), withAllocation(scenario).stream()))
            .filter(scenario -> scenario.steps().size() <= most)
            .filter(
                scenario ->
                    CaseValidator.problem(new Trial(scenario, List.of()).toCase()).isEmpty())
            .forEach(scenario -> time(scenario, 0));
      }
    }
    return classes;
  }

  private List<Scenario> grow(
      List<Scenario> all, Function<Scenario, List<Scenario>> ways, int most) {
    Dialect dialect = subject.space().dialect();
    return all.stream()
        .flatMap(scenario -> ways.apply(scenario).stream())
        .filter(
            scenario ->
                scenario.steps().size() <= most
                    && scenario.steps().stream()
                        .allMatch(step -> dialect.actions().contains(step.kind()))
                    && scenario.vms().stream()
                        .allMatch(vm -> dialect.vmStates().contains(vm.state())))
        .toList();
  }

  private static List<LongList> amounts(List<Long> values) {
    return values.isEmpty()
        ? List.of(LongList.EMPTY)
        : values.stream().map(value -> LongList.of(value)).toList();
  }

  private static <T> List<T> append(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }

  private List<Scenario> withNode(Scenario scenario) {
    List<Scenario> all = new ArrayList<>();
    int n = scenario.nodes().size();
    for (NodeState state : List.of(NodeState.ONLINE, NodeState.OFFLINE)) {
      for (LongList capacity : amounts(capacities)) {
        Scenario idle =
            scenario.withNodes(append(scenario.nodes(), new NodeSetup("n" + n, state, capacity)));
        all.add(idle);
        all.add(idle.withStep(-1, Step.of(LifeCycle.actionFrom(state), n, -1, 0, 1)));
      }
    }
    return all;
  }

  private List<Scenario> withVm(Scenario scenario) {
    Set<Scenario> all = new LinkedHashSet<>();
    int v = scenario.vms().size();
    for (VmState state : EnumSet.range(VmState.INIT, VmState.TERMINATED)) {
      for (int host = 0; host < scenario.nodes().size(); host++) {
        for (LongList demand : amounts(demands)) {
          Scenario idle =
              scenario.withVms(
                  append(scenario.vms(), new VmSetup("v" + v, state, -1, demand).in(state, host)));
          all.add(idle);
          for (ActionKind kind : EnumSet.range(ActionKind.FORGE, ActionKind.KILL)) {
            for (int to = 0;
                LifeCycle.isWellFormed(state, kind) && to < scenario.nodes().size();
                to++) {
              all.add(idle.withStep(-1, Step.of(kind, v, to, 0, 1)));
            }
          }
        }
      }
    }
    return List.copyOf(all);
  }

  private List<Scenario> withAllocation(Scenario scenario) {
    List<Scenario> all = new ArrayList<>();
    for (int v = 0; v < scenario.vms().size(); v++) {
      for (long amount : demands) {
        if (amount != scenario.vms().get(v).demand().at(0)) {
          all.add(
              scenario.withStep(
                  -1, Step.allocate(v, 0, amount, 0, subject.space().pinsAllocations() ? 1 : 0)));
        }
      }
    }
    return all;
  }

  private void time(Scenario scenario, int step) {
    int last = 2 * scenario.steps().size();
    if (step == scenario.steps().size()) {
      if (hasNoIdleTick(scenario)) {
        subject.rules().forEach(rule -> bind(scenario, rule, List.of()));
      }
      return;
    }
    Step untimed = scenario.steps().get(step);
    for (int start = 0; start < last; start++) {
      for (int end = start; end <= last; end++) {
        if ((end == start) == (untimed.duration() == 0)) {
          time(scenario.withStep(step, untimed.during(start, end)), step + 1);
        }
      }
    }
  }

  private boolean hasNoIdleTick(Scenario scenario) {
    long used = keepsTickZero ? 1 : 0;
    for (Step step : scenario.steps()) {
      used |= 1L << step.start() | 1L << step.end();
    }
    return (used & (used + 1)) == 0;
  }

  private void bind(Scenario scenario, Rule rule, List<Argument> arguments) {
    if (arguments.size() < rule.parameters().size()) {
      values(rule.parameters().get(arguments.size()), scenario)
          .forEach(value -> bind(scenario, rule, append(arguments, value)));
      return;
    }
    Trial trial =
        new Trial(scenario, rule.isCoreRule() ? List.of() : List.of(new Use(rule, arguments)));
    if (subject.admit(trial) != null) {
      classes.add(classOf(trial));
    }
  }

  private List<Argument> values(Parameter parameter, Scenario scenario) {
    if (parameter.element() == Type.Scalar.INT) {
      return numbers.stream().map(Argument::of).toList();
    }
    int count = Trial.count(scenario, parameter.element());
    List<LongList> lists =
        orders(count).stream()
            .flatMap(
                order ->
                    IntStream.rangeClosed(0, count)
                        .mapToObj(size -> LongList.of(order.stream().limit(size).toArray())))
            .map(
                list ->
                    parameter.shape() == Parameter.Shape.LIST
                        ? list
                        : LongList.of(list.stream().sorted().toArray()))
            .distinct()
            .toList();
    if (parameter.shape() != Parameter.Shape.GROUPS) {
      return lists.stream()
          .filter(list -> parameter.shape() != Parameter.Shape.ONE || list.size() == 1)
          .map(Argument::of)
          .toList();
    }
    List<List<LongList>> all = new ArrayList<>(List.of(List.of()));
    for (LongList group : lists) {
      List.copyOf(all).stream()
          .filter(
              groups -> groups.stream().flatMapToLong(LongList::stream).noneMatch(group::contains))
          .forEach(groups -> all.add(append(groups, group)));
    }
    return all.stream().map(Argument::new).toList();
  }

  private static List<LongList> orders(int count) {
    List<LongList> orders = List.of(LongList.EMPTY);
    for (int i = 0; i < count; i++) {
      orders =
          orders.stream()
              .flatMap(
                  order ->
                      LongStream.range(0, count)
                          .filter(next -> !order.contains(next))
                          .mapToObj(order::plus))
              .toList();
    }
    return orders;
  }

  /** Returns a text that two cases share if and only if one is a renaming of the other. */
  static String classOf(Trial trial) {
    List<LongList> nodeOrders = orders(trial.scenario().nodes().size());
    return orders(trial.scenario().vms().size()).stream()
        .flatMap(vms -> nodeOrders.stream().map(nodes -> text(trial, vms, nodes)))
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  private static String text(Trial trial, LongList vms, LongList nodes) {
    Scenario scenario = trial.scenario();
    Set<String> facts = new TreeSet<>();
    for (int n = 0; n < nodes.size(); n++) {
      facts.add(
          "n"
              + nodes.indexOf(n)
              + scenario.nodes().get(n).state()
              + scenario.nodes().get(n).capacity());
    }
    for (int v = 0; v < vms.size(); v++) {
      VmSetup vm = scenario.vms().get(v);
      facts.add("v" + vms.indexOf(v) + vm.state() + nodes.indexOf(vm.host()) + vm.demand());
    }
    for (Step step : scenario.steps()) {
      facts.add(
          step.kind()
              + " "
              + (step.kind().onNode() ? nodes : vms).indexOf(step.subject())
              + ">"
              + nodes.indexOf(step.to())
              + "="
              + step.amount()
              + "@"
              + step.start()
              + "-"
              + step.end());
    }
    for (Use use : trial.uses()) {
      for (int i = 0; i < use.arguments().size(); i++) {
        Parameter parameter = use.rule().parameters().get(i);
        LongUnaryOperator name =
            member ->
                parameter.element() == Type.Scalar.VM
                    ? vms.indexOf(member)
                    : parameter.element() == Type.Scalar.NODE ? nodes.indexOf(member) : member;
        facts.add(
            use.rule()
                + " "
                + i
                + use.arguments().get(i).groups().stream()
                    .map(group -> group.stream().map(name))
                    .map(
                        members ->
                            Arrays.toString(
                                (parameter.shape() == Parameter.Shape.LIST
                                        ? members
                                        : members.sorted())
                                    .toArray()))
                    .sorted()
                    .toList());
      }
    }
    return facts.toString();
  }
}
