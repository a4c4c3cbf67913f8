package dev.placecheck.btrplace;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.btrplace.model.view.network.Network;
import org.btrplace.plan.ReconfigurationPlan;
import org.btrplace.plan.event.Action.Hook;
import org.btrplace.plan.event.Allocate;
import org.btrplace.plan.event.AllocateEvent;
import org.btrplace.plan.event.BootNode;
import org.btrplace.plan.event.BootVM;
import org.btrplace.plan.event.Event;
import org.btrplace.plan.event.KillVM;
import org.btrplace.plan.event.MigrateVM;
import org.btrplace.plan.event.NodeEvent;
import org.btrplace.plan.event.ResumeVM;
import org.btrplace.plan.event.RunningVMPlacement;
import org.btrplace.plan.event.ShutdownNode;
import org.btrplace.plan.event.ShutdownVM;
import org.btrplace.plan.event.SuspendVM;
import org.btrplace.plan.event.VMEvent;

/** Translates a plan that BtrPlace returned, leaving nothing out. */
final class PlanReader {
  /** BtrPlace keeps actions in a hash set; answers must be repeatable. */
  private static final Comparator<Action> ORDER =
      Comparator.comparingLong(Action::start)
          .thenComparingLong(Action::end)
          .thenComparing(Action::kind)
          .thenComparing(Action::subject)
          .thenComparing(action -> Objects.toString(action.resource(), ""));

  private static final Map<Class<?>, ActionKind> KINDS =
      Map.of(
          BootNode.class, ActionKind.BOOT_NODE,
          ShutdownNode.class, ActionKind.SHUTDOWN_NODE,
          BootVM.class, ActionKind.BOOT_VM,
          MigrateVM.class, ActionKind.MIGRATE,
          ShutdownVM.class, ActionKind.SHUTDOWN_VM,
          SuspendVM.class, ActionKind.SUSPEND,
          ResumeVM.class, ActionKind.RESUME,
          KillVM.class, ActionKind.KILL,
          Allocate.class, ActionKind.ALLOCATE);

  private record Step(Action ours, org.btrplace.plan.event.Action theirs) {}

  private final Cluster cluster;
  private final ReconfigurationPlan plan;
  private final Map<Object, Reinstantiation> copies;
  private final List<Step> steps = new ArrayList<>();

  PlanReader(Cluster cluster, ReconfigurationPlan plan) {
    this.cluster = cluster;
    this.plan = plan;
    copies = Reinstantiation.in(plan);
    Set<Object> folded = new HashSet<>();
    copies.values().forEach(copy -> folded.addAll(List.of(copy.forge(), copy.shutdown())));
    for (var theirs : plan.getActions()) {
      if (!folded.contains(theirs)) {
        steps.add(
            new Step(
                copies.containsKey(theirs)
                    ? copies.get(theirs).asMigration(cluster)
                    : translate(theirs),
                theirs));
      }
    }
    steps.sort(Comparator.comparing(Step::ours, ORDER));
  }

  /**
   * An event is part of its action to BtrPlace, and an action of its own to the oracle. So {@code
   * noDelay} would blame an action that starts on time for the event that ends it.
   */
  void refuseEventsThatLookDelayed() {
    for (Step step : steps) {
      if (step.ours().start() == 0
          && !hooked(step, Hook.POST).isEmpty()
          && isUnderNoDelay(step.ours().subject())) {
        throw new UnsupportedCase(
            "noDelay cannot judge an allocation event that ends an action of the same VM");
      }
    }
  }

  private boolean isUnderNoDelay(String vm) {
    return cluster.source().constraints().stream()
        .anyMatch(c -> c.name().equals("noDelay") && c.args().contains(vm));
  }

  /** Returns BtrPlace's own actions, in the order of {@link #actions}. */
  List<org.btrplace.plan.event.Action> originals() {
    return steps.stream().map(Step::theirs).toList();
  }

  /** Returns the actions, then the allocations that are hooked on them. */
  List<Action> actions() {
    List<Action> actions = new ArrayList<>(steps.size());
    for (Step step : steps) {
      actions.add(step.ours());
    }
    for (Step step : steps) {
      actions.addAll(hooked(step, Hook.PRE));
      actions.addAll(hooked(step, Hook.POST));
    }
    return actions;
  }

  /** Returns the same, each with what BtrPlace says that it waits for. */
  List<Action> actionsWithDependencies() {
    Map<Object, List<Integer>> positions = positionsToAwait();
    List<Action> actions = new ArrayList<>();
    List<Action> allocations = new ArrayList<>();
    for (Step step : steps) {
      List<Integer> declared =
          plan.getDirectDependencies(step.theirs()).stream()
              .flatMap(other -> positions.getOrDefault(other, List.of()).stream())
              .sorted()
              .toList();
      List<Integer> after = new ArrayList<>(declared);
      for (Action before : hooked(step, Hook.PRE)) {
        after.add(steps.size() + allocations.size());
        allocations.add(before.withAfter(declared));
      }
      for (Action following : hooked(step, Hook.POST)) {
        allocations.add(following.withAfter(List.of(actions.size())));
      }
      actions.add(step.ours().withAfter(after));
    }
    actions.addAll(allocations);
    return actions;
  }

  /**
   * BtrPlace commits an action together with its hooks, so to wait for it is to wait for those that
   * follow it too.
   */
  private Map<Object, List<Integer>> positionsToAwait() {
    Map<Object, List<Integer>> positions = new HashMap<>();
    int next = steps.size();
    for (int i = 0; i < steps.size(); i++) {
      var action = steps.get(i).theirs();
      int first = next + hooked(steps.get(i), Hook.PRE).size();
      next = first + hooked(steps.get(i), Hook.POST).size();
      positions.put(
          action, IntStream.concat(IntStream.of(i), IntStream.range(first, next)).boxed().toList());
    }
    copies.values().forEach(copy -> positions.put(copy.shutdown(), positions.get(copy.boot())));
    return positions;
  }

  private List<Action> hooked(Step step, Hook hook) {
    if (copies.containsKey(step.theirs())) {
      // What the copy is given, the VM has once the original is gone.
      return hook == Hook.PRE
          ? List.of()
          : Arrays.stream(Hook.values())
              .flatMap(any -> step.theirs().getEvents(any).stream())
              .filter(AllocateEvent.class::isInstance)
              .map(AllocateEvent.class::cast)
              .map(
                  a ->
                      Action.allocate(
                          step.ours().subject(),
                          a.getResourceId(),
                          a.getAmount(),
                          step.ours().end(),
                          step.ours().end()))
              .sorted(ORDER)
              .toList();
    }
    Set<Event> events = step.theirs().getEvents(hook);
    if (events.isEmpty()) {
      return List.of();
    }
    long tick = hook == Hook.PRE ? step.ours().start() : step.ours().end();
    return events.stream().map(event -> allocation(event, tick)).sorted(ORDER).toList();
  }

  private Action allocation(Event event, long tick) {
    if (event instanceof AllocateEvent a) {
      return Action.allocate(cluster.id(a.getVM()), a.getResourceId(), a.getAmount(), tick, tick);
    }
    throw new UnsupportedCase("a plan cannot express BtrPlace's event " + event);
  }

  private Action translate(org.btrplace.plan.event.Action action) {
    ActionKind kind = kindOf(action);
    int start = action.getStart();
    int end = action.getEnd();
    if (action instanceof Allocate a) {
      return Action.allocate(cluster.id(a.getVM()), a.getResourceId(), a.getAmount(), start, end);
    }
    if (action instanceof RunningVMPlacement a) {
      Action placed =
          Action.of(kind, cluster.id(a.getVM()), cluster.id(a.getDestinationNode()), start, end);
      return action instanceof MigrateVM migration && hasLinks()
          ? placed.withAttributes(Map.of("bandwidth", migration.getBandwidth()))
          : placed;
    }
    String subject =
        action instanceof VMEvent a
            ? cluster.id(a.getVM())
            : cluster.id(((NodeEvent) action).getNode());
    return Action.of(kind, subject, start, end);
  }

  private boolean hasLinks() {
    return cluster.source().constraints().stream()
            .anyMatch(rule -> rule.name().equalsIgnoreCase(NetworkView.RULE))
        && cluster.model().getView(Network.VIEW_ID) != null;
  }

  private static ActionKind kindOf(Event action) {
    ActionKind kind = KINDS.get(action.getClass());
    if (kind == null) {
      throw new UnsupportedCase("a plan cannot express BtrPlace's action " + action);
    }
    return kind;
  }
}
