package dev.placecheck.fuzzer.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.LifeCycle;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Scenario;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.VmSetup;
import org.jspecify.annotations.Nullable;

/**
 * Changes one thing in the cluster or its plan. Each method returns a well-formed variant, or null
 * if its draw gives none.
 */
record ScenarioMutator(Aim aim, Palette palette, Scenario scenario, Dice dice) {
  ScenarioMutator(Aim aim, Palette palette) {
    this(aim, palette, aim.trial().scenario(), aim.dice());
  }

  @Nullable Scenario destination() {
    if (scenario.steps().isEmpty()) {
      return null;
    }
    int position = aim.step();
    Step step = scenario.steps().get(position);
    int to = aim.node();
    return step.kind().hasDestination() && to != step.to()
        ? ifMoves(scenario.withStep(position, step.towards(to)), step.subject())
        : null;
  }

  @Nullable Scenario host() {
    int vm = aim.vm();
    VmSetup setup = scenario.vms().get(vm);
    int node = aim.node();
    return setup.host() == Scenario.NONE || node == setup.host()
        ? null
        : ifMoves(scenario.withVm(vm, setup.in(setup.state(), node)), vm);
  }

  /** Gives a VM another action or none, and sometimes another initial state. */
  @Nullable Scenario action() {
    int vm = aim.vm();
    VmSetup setup = scenario.vms().get(vm);
    if (dice.percent(30)) {
      setup =
          setup.in(palette.state(true), setup.host() == Scenario.NONE ? aim.node() : setup.host());
    }
    ActionKind kind = palette.action(setup.state(), scenario.stepOfVm(vm) == Scenario.NONE, false);
    return with(vm, setup, kind);
  }

  /** Gives a VM an action that its state does not allow, which only a core rule can object to. */
  @Nullable Scenario wrongAction() {
    int vm = aim.vm();
    VmState state = dice.oneOf(Style.STATES);
    for (ActionKind kind : Style.KINDS) {
      if (LifeCycle.isWellFormed(state, kind) && !LifeCycle.allows(state, kind)) {
        return with(vm, scenario.vms().get(vm).in(state, aim.node()), kind);
      }
    }
    return null;
  }

  private @Nullable Scenario with(int vm, VmSetup setup, @Nullable ActionKind kind) {
    Scenario changed = scenario.withVm(vm, setup);
    int position = scenario.stepOfVm(vm);
    return kind == null
        ? changed.withoutStep(position)
        : ifMoves(changed.withStep(position, palette.step(kind, vm, aim.node(), 0)), vm);
  }

  private static @Nullable Scenario ifMoves(Scenario changed, int vm) {
    int position = changed.stepOfVm(vm);
    boolean staysPut =
        position != Scenario.NONE
            && changed.steps().get(position).kind() == ActionKind.MIGRATE
            && changed.steps().get(position).to() == changed.vms().get(vm).host();
    return staysPut ? null : changed;
  }

  /** Adds or drops a node's action, or turns its initial state round. */
  Scenario node() {
    int node = aim.node();
    NodeSetup setup = scenario.nodes().get(node);
    int position = scenario.stepOfNode(node);
    if (dice.percent(35)) {
      return scenario
          .withoutStep(position)
          .withNode(
              node, setup.withState(LifeCycle.nodeStateAfter(LifeCycle.actionFrom(setup.state()))));
    }
    long earliest = setup.state() == NodeState.ONLINE && dice.percent(50) ? scenario.lastTick() : 0;
    return position != Scenario.NONE
        ? scenario.withoutStep(position)
        : scenario.withStep(
            position,
            palette.step(LifeCycle.actionFrom(setup.state()), node, Scenario.NONE, earliest));
  }

  @Nullable Scenario quantity() {
    if (scenario.resources().isEmpty()) {
      return null;
    }
    int resource = dice.below(scenario.resources().size());
    if (dice.percent(45)) {
      int node = aim.node();
      long capacity = scenario.nodes().get(node).capacity().at(resource);
      long next = capacity == NodeSetup.UNLIMITED ? dice.below(5) : capacity + dice.sign();
      return next < 0
          ? null
          : scenario.withNode(node, scenario.nodes().get(node).withCapacity(resource, next));
    }
    int vm = aim.vm();
    VmSetup setup = scenario.vms().get(vm);
    long next =
        dice.percent(80)
            ? setup.demand().at(resource) + dice.sign()
            : palette
                .quantities()
                .demand(
                    dice,
                    scenario.resources().get(resource),
                    dice.percent(50),
                    scenario.vms().size());
    return next < 0 ? null : scenario.withVm(vm, setup.withDemand(resource, next));
  }

  @Nullable Scenario allocation() {
    if (scenario.resources().isEmpty()
        || !(palette.space().pinsAllocations()
            || palette.space().choosesAllocations(aim.trial().uses()))) {
      return null;
    }
    Step drawn = palette.allocation(scenario, aim.vm(), dice.below(scenario.resources().size()), 0);
    for (int i = 0; i < scenario.steps().size(); i++) {
      Step old = scenario.steps().get(i);
      if (old.isAllocation()
          && old.subject() == drawn.subject()
          && old.resource() == drawn.resource()) {
        long amount = old.amount() + dice.sign();
        return amount < 0 || dice.percent(30)
            ? scenario.withoutStep(i)
            : scenario.withStep(i, old.withAmount(amount));
      }
    }
    return scenario.withStep(Scenario.NONE, drawn);
  }
}
