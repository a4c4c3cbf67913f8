package dev.placecheck.scheduler.faulty.internal;

import static dev.placecheck.model.Label.OVER_FILTERING;
import static dev.placecheck.model.Label.UNDER_FILTERING;

import dev.placecheck.model.Constraint;
import dev.placecheck.scheduler.reference.internal.Allocation;
import dev.placecheck.scheduler.reference.internal.ChocoRule;
import dev.placecheck.scheduler.reference.internal.Load;
import dev.placecheck.scheduler.reference.internal.Logic;
import dev.placecheck.scheduler.reference.internal.Moment;
import dev.placecheck.scheduler.reference.internal.NodeTransition;
import dev.placecheck.scheduler.reference.internal.Pairs;
import dev.placecheck.scheduler.reference.internal.Reconfiguration;
import dev.placecheck.scheduler.reference.internal.Task;
import dev.placecheck.scheduler.reference.internal.VmTransition;
import dev.placecheck.scheduler.reference.internal.WeightedTerm;
import java.util.Collections;
import java.util.List;

/** Rules that misread what an action does, or which actions they are about. */
final class ActionSemantics extends Family {
  ActionSemantics() {
    super(FaultCause.ACTION_SEMANTICS);
  }

  @Override
  List<Fault> faults() {
    return List.of(
        broad("noDelay-forgets-stops", UNDER_FILTERING, ActionSemantics::hurryArrivalsOnly),
        broad("seq-orders-migrations", OVER_FILTERING, rewritten(ActionSemantics::orderAllActions)),
        broad(
            "deadline-binds-any-action", OVER_FILTERING, adding(ActionSemantics::boundStateChange)),
        broad(
            "runningCapacity-counts-migration-twice",
            OVER_FILTERING,
            rewritten(ActionSemantics::addUpNodes)),
        broad(
            "maxOnline-halting-is-off",
            UNDER_FILTERING,
            rewritten(ActionSemantics::powerOffAtOnce)),
        broad(
            "resourceCapacity-lowers-at-once",
            UNDER_FILTERING,
            rewritten(ActionSemantics::allocateAtOnce)),
        broad("preserve-takes-peak", UNDER_FILTERING, rewritten(ActionSemantics::preservePeak)),
        narrow(
            "preserve-keeps-one-per-node", UNDER_FILTERING, ActionSemantics::preserveFirstOfNode),
        broad(
            "cloning-trusts-any-template",
            UNDER_FILTERING,
            ActionSemantics::checkWithoutTemplateOnly));
  }

  private static void hurryArrivalsOnly(
      Reconfiguration plan, Constraint constraint, ChocoRule correct) {
    if (plan.vm(constraint.id(0)).endsRunning()) {
      correct.post(plan, constraint);
    }
  }

  private static void orderAllActions(Reconfiguration plan, Constraint constraint) {
    Logic logic = plan.logic();
    Pairs.of(
        plan.vms(constraint.ids(0)).stream().map(VmTransition::task).toList(),
        (first, second) ->
            logic.requireIf(
                logic.and(first.happens(), second.happens()), plan.before(first, second)));
  }

  private static void boundStateChange(Reconfiguration plan, Constraint constraint) {
    Task task = plan.vm(constraint.id(0)).task();
    plan.logic().requireIf(task.happens(), plan.logic().atMost(task.end(), constraint.number(1)));
  }

  private static void addUpNodes(Reconfiguration plan, Constraint constraint) {
    for (Moment moment : plan.peaks(constraint, Load.count(plan, constraint.ids(0)).adding())) {
      List<WeightedTerm> terms =
          constraint.ids(0).stream()
              .flatMap(node -> Load.count(plan, List.of(node)).at(moment).stream())
              .toList();
      plan.logic().requireSumAtMost(terms, constraint.number(1));
    }
  }

  private static void powerOffAtOnce(Reconfiguration plan, Constraint constraint) {
    List<Task> shutdowns = Parts.nodeTasks(plan, constraint, NodeTransition::halts);
    for (Moment moment :
        plan.peaks(constraint, Parts.nodeTasks(plan, constraint, NodeTransition::boots))) {
      Parts.limitPowered(plan, constraint, Parts.endingAtOnce(moment, shutdowns));
    }
  }

  private static void allocateAtOnce(Reconfiguration plan, Constraint constraint) {
    Load load = Load.usage(plan, constraint.ids(0), constraint.id(1));
    List<Task> allocations = plan.allocations().stream().map(Allocation::task).toList();
    for (Moment moment : plan.peaks(constraint, load.adding())) {
      plan.logic()
          .requireSumAtMost(load.at(Parts.endingAtOnce(moment, allocations)), constraint.number(2));
    }
  }

  /** Assumes that allocations only ever raise a demand. */
  private static void preservePeak(Reconfiguration plan, Constraint constraint) {
    VmTransition vm = plan.vm(constraint.id(0));
    plan.logic()
        .require(
            !vm.endsRunning()
                || Collections.max(vm.demands(constraint.id(1))) >= constraint.number(2));
  }

  /** Keeps the demands to reach by node, so a second VM of that node is lost. */
  private static void preserveFirstOfNode(
      Reconfiguration plan, Constraint constraint, ChocoRule correct) {
    VmTransition vm = plan.vm(constraint.id(0));
    if (!vm.startsRunning()
        || plan.problem().constraints().stream()
            .takeWhile(other -> !other.equals(constraint))
            .filter(other -> other.name().equals(constraint.name()))
            .map(other -> plan.vm(other.id(0)))
            .noneMatch(
                other ->
                    !other.equals(vm) && other.startsRunning() && other.host().equals(vm.host()))) {
      correct.post(plan, constraint);
    }
  }

  private static void checkWithoutTemplateOnly(
      Reconfiguration plan, Constraint constraint, ChocoRule correct) {
    correct.post(
        plan,
        withArgs(
            constraint,
            constraint.ids(0).stream()
                .filter(id -> !plan.vm(id).initial().attributes().containsKey("template"))
                .toList()));
  }
}
