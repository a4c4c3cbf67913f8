package example;

import static dev.placecheck.model.Restriction.DISCRETE;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Node;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks {@link Placer} whether it allows the placement that a plan ends in. */
final class PlacerAdapter implements SchedulerAdapter, Scheduler {
  @Override
  public String name() {
    return "placer";
  }

  @Override
  public Scheduler open(SchedulerSettings settings) {
    settings.allowOnly();
    return this;
  }

  @Override
  public Dialect dialect() {
    return Dialect.builder()
        .constraint("ban", Support.of(DISCRETE))
        .constraint("spread", Support.of(DISCRETE))
        .actions(List.of(ActionKind.BOOT_VM, ActionKind.MIGRATE))
        .vmStates(List.of(VmState.READY, VmState.RUNNING))
        .maxQuantity(0)
        .build();
  }

  @Override
  public Answer ask(Question question) {
    Case problem = question.problem();
    Placer placer = new Placer(problem.nodes().stream().map(Node::id).toList());
    finalHosts(problem)
        .forEach(
            (vm, node) -> {
              placer.place(vm);
              placer.pin(vm, node);
            });
    for (Constraint constraint : problem.constraints()) {
      switch (constraint.name()) {
        case "ban" -> placer.ban(constraint.id(0), constraint.ids(1));
        case "spread" -> placer.spread(constraint.ids(0));
        default -> throw new IllegalArgumentException("outside the dialect: " + constraint);
      }
    }
    return placer.solve() ? new Answer.Accepted() : new Answer.Refused("no solution");
  }

  private static Map<String, String> finalHosts(Case problem) {
    Map<String, String> hosts = new HashMap<>();
    problem.vms().stream()
        .filter(vm -> vm.state() == VmState.RUNNING)
        .forEach(vm -> hosts.put(vm.id(), vm.host()));
    problem.plan().forEach(action -> hosts.put(action.subject(), action.to()));
    return hosts;
  }
}
