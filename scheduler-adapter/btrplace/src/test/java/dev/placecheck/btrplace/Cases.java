package dev.placecheck.btrplace;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Short ways to write cases and to ask about them. */
final class Cases {
  static final Scheduler BTRPLACE = open(new BtrPlaceAdapter(), Map.of());

  private Cases() {}

  static Scheduler open(SchedulerAdapter adapter, Map<String, String> options) {
    return adapter.open(new SchedulerSettings(null, options));
  }

  static Question question(Mode mode, Case problem) {
    return Question.of(mode, problem, Duration.ofSeconds(30));
  }

  static Answer ask(Scheduler scheduler, Mode mode, Case problem) {
    return scheduler.askAll(List.of(question(mode, problem))).get(0);
  }

  static Answer ask(Mode mode, Case problem) {
    return ask(BTRPLACE, mode, problem);
  }

  static boolean isOwnPlan(Answer answer, Case problem) {
    return answer instanceof Answer.Planned planned
        && planned.plan().size() == problem.plan().size()
        && planned.plan().containsAll(problem.plan());
  }

  static Node online(String id) {
    return new Node(id, NodeState.ONLINE, Map.of());
  }

  static Node online(String id, long cpu) {
    return new Node(id, NodeState.ONLINE, Map.of("cpu", cpu));
  }

  static Node offline(String id) {
    return new Node(id, NodeState.OFFLINE, Map.of());
  }

  static Vm running(String id, String host) {
    return new Vm(id, VmState.RUNNING, host, Map.of());
  }

  static Vm running(String id, String host, long cpu) {
    return new Vm(id, VmState.RUNNING, host, Map.of("cpu", cpu));
  }

  static Vm sleeping(String id, String host) {
    return new Vm(id, VmState.SLEEPING, host, Map.of());
  }

  static Vm ready(String id) {
    return new Vm(id, VmState.READY, null, Map.of());
  }

  static Vm ready(String id, long cpu) {
    return new Vm(id, VmState.READY, null, Map.of("cpu", cpu));
  }

  static Action migrate(String vm, String to, long start, long end) {
    return Action.of(ActionKind.MIGRATE, vm, to, start, end);
  }

  static Action boot(String vm, String to, long start, long end) {
    return Action.of(ActionKind.BOOT_VM, vm, to, start, end);
  }

  static Constraint discrete(String name, Object... args) {
    return new Constraint(name, Restriction.DISCRETE, List.of(args));
  }

  static Constraint continuous(String name, Object... args) {
    return new Constraint(name, Restriction.CONTINUOUS, List.of(args));
  }

  static Case of(List<Node> nodes, List<Vm> vms, List<Action> plan, Constraint... constraints) {
    return new Case(nodes, vms, plan, List.of(constraints));
  }
}
