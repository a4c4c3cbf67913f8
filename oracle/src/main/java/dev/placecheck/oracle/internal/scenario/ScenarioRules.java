package dev.placecheck.oracle.internal.scenario;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Indexer;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.Violation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of one scenario, judged on any of its states. */
public final class ScenarioRules {
  /** What the rules say of a VM on a node. */
  public enum Fit {
    ALLOWED,
    FORBIDDEN,
    /** The node breaks a core rule already, as after a resize, so either answer will do. */
    OPEN
  }

  /** Why a VM may not go to a node: the case of that boot, and what it breaks. */
  public record Objection(Trial boot, Violation violation) {}

  private final Oracle oracle;
  private final List<String> resources;
  private final List<Use> uses;
  private final List<Use> core;
  private final @Nullable Use eviction;

  /**
   * Takes a scenario's constraints.
   *
   * @param core the core rules that the scheduler enforces
   */
  public ScenarioRules(Oracle oracle, Trial scenario, List<Use> core) {
    this.oracle = oracle;
    this.core = core;
    resources = scenario.schedule().resources();
    uses = scenario.uses().stream().filter(use -> !isOnEvictions(use.rule())).toList();
    eviction =
        scenario.uses().stream().filter(use -> isOnEvictions(use.rule())).findFirst().orElse(null);
  }

  /**
   * Returns whether a rule's arguments are two sets of VMs: the victims, and others that would have
   * done.
   */
  public static boolean isOnEvictions(Rule rule) {
    return rule.isPlacement()
        && rule.parameters().size() == 2
        && rule.parameters().stream()
            .allMatch(
                each -> each.element() == Type.Scalar.VM && each.shape() == Parameter.Shape.SUBSET);
  }

  /** Returns whether a scenario can have a rule. An argument cannot name what may come and go. */
  public static boolean canHave(Rule rule) {
    return rule.isPlacement()
        && (isOnEvictions(rule)
            || rule.parameters().stream()
                .noneMatch(
                    each ->
                        each.element() == Type.Scalar.VM || each.element() == Type.Scalar.NODE));
  }

  public boolean speakOfEvictions() {
    return eviction != null;
  }

  public Fit fit(ScenarioState state, String vm, String node) {
    Trial boot = boot(state.now(), vm, node);
    if (!oracle.judge(boot, uses).holds()) {
      return Fit.FORBIDDEN;
    }
    Verdict verdict = oracle.judge(withoutOldBreaches(boot), core);
    return verdict.holds() ? Fit.ALLOWED : verdict.first().isInitial() ? Fit.OPEN : Fit.FORBIDDEN;
  }

  public List<String> allowed(ScenarioState state, String vm) {
    return state.now().nodes().stream()
        .map(Node::id)
        .filter(node -> fit(state, vm, node) == Fit.ALLOWED)
        .toList();
  }

  public Optional<Objection> objection(ScenarioState state, String vm, String node) {
    Trial boot = boot(state.now(), vm, node);
    return broken(boot, uses).or(() -> broken(withoutOldBreaches(boot), core));
  }

  /**
   * Returns why the rule on evictions does not let a VM evict some victims.
   *
   * @param instead other victims that would have done as well, or none
   */
  public Optional<Objection> objection(
      ScenarioState state, String vm, String node, List<String> victims, List<String> instead) {
    Trial boot = eviction(state, vm, node, victims, instead);
    return broken(boot, boot.uses());
  }

  /** Returns the case of that boot, with the rule on evictions alone. */
  public Trial eviction(
      ScenarioState state, String vm, String node, List<String> victims, List<String> instead) {
    List<String> ids = state.now().vms().stream().map(Vm::id).toList();
    List<Argument> arguments =
        Stream.of(victims, instead)
            .map(some -> Argument.of(LongList.of(some.stream().mapToLong(ids::indexOf).toArray())))
            .toList();
    return boot(state.now(), vm, node)
        .withUses(List.of(new Use(requireNonNull(eviction).rule(), arguments)));
  }

  private Optional<Objection> broken(Trial boot, List<Use> rules) {
    return oracle.judge(boot, rules).violations().stream()
        .findFirst()
        .map(first -> new Objection(boot, first));
  }

  /** Returns the case in which a VM boots on a node. */
  public Trial boot(Case cluster, String vm, String node) {
    return new Trial(
        new Indexer(
                cluster.withPlan(List.of(Action.of(ActionKind.BOOT_VM, vm, node, 0, 1))), resources)
            .schedule(),
        uses);
  }

  /** What is wrong on another node does not count against this one, so that node is emptied. */
  private Trial withoutOldBreaches(Trial boot) {
    if (core.stream().allMatch(use -> oracle.holdsInitially(boot, use))) {
      return boot;
    }
    int node = boot.schedule().steps().get(0).to();
    return boot.with(
        boot.schedule().mapVms(vm -> vm.host() == node ? vm : vm.in(VmState.READY, Schedule.NONE)));
  }
}
