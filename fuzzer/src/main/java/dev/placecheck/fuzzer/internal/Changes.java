package dev.placecheck.fuzzer.internal;

import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Indexer;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.spelling.Spelling;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which events a scheduler takes, read against the specs. Thread-safe. */
public final class Changes {
  private final Oracle oracle;
  private final ScenarioSupport support;
  private final Map<String, Rule> conditions = new HashMap<>();

  /** Throws a {@link BadInputException} if the support does not fit the specs. */
  Changes(Oracle oracle, ScenarioSupport support) {
    this.oracle = oracle;
    this.support = support;
    support
        .changes()
        .forEach(
            (path, name) -> {
              if (!name.equalsIgnoreCase(ScenarioSupport.ALWAYS)) {
                conditions.put(path, condition(oracle, path, name));
              }
            });
    if (support.eviction() != null) {
      checkEviction(oracle, support.eviction());
    }
  }

  /**
   * Returns the definition that says when an attribute may change, or throws a {@link
   * BadInputException}.
   */
  public static Rule condition(Oracle oracle, String path, String name) {
    Type.Scalar owner = path.startsWith("vms.") ? Type.Scalar.VM : Type.Scalar.NODE;
    return oracle
        .condition(name)
        .filter(
            rule ->
                !path.startsWith("cluster.")
                    && rule.parameters().size() == 2
                    && rule.parameters().stream()
                        .allMatch(
                            each -> each.element() == owner && each.shape() == Parameter.Shape.ONE))
        .orElseThrow(
            () ->
                new BadInputException(
                    Spelling.quote(name)
                        + " is no condition on a change of "
                        + path
                        + "\nWrite true, or name a definition over the VM or node as it was and as it is to be."));
  }

  /** Throws a {@link BadInputException} unless that is a rule on evictions. */
  public static Rule checkEviction(Oracle oracle, String name) {
    Rule rule = oracle.rule(name, Restriction.PLACEMENT);
    if (!ScenarioRules.isOnEvictions(rule)) {
      throw new BadInputException(
          Spelling.quote(name)
              + " is no rule on evictions\nDefine it as: placement "
              + name
              + "(v : vms, n : nodes, victims <: vms, instead <: vms) ::= ...");
    }
    return rule;
  }

  public boolean has(EventKind kind) {
    return support.events().contains(kind);
  }

  public boolean canChange(String path) {
    return support.changes().containsKey(path);
  }

  /**
   * Returns why the scheduler cannot be given one of a scenario's events, or null if it can be
   * given all.
   */
  @Nullable String refusal(Trial scenario) {
    Case now = scenario.toCase();
    Set<String> unsubmitted = new HashSet<>(ScenarioState.startOf(now).vmsOn(null));
    for (Event event : scenario.schedule().events()) {
      if (!has(event.kind())) {
        return "it has no " + event.kind() + " event";
      }
      if (event.name() != null) {
        Case next = ScenarioState.changed(now, event);
        Rule condition = conditions.get(event.path());
        if (!unsubmitted.contains(event.vm())
            && (!canChange(event.path())
                || (condition != null && !holds(condition, scenario, now, next, event)))) {
          return condition == null
              ? "it cannot change " + event.path()
              : "it changes " + event.path() + " only where " + condition.name() + " holds";
        }
        now = next;
      } else if (event.kind() == EventKind.SUBMIT) {
        unsubmitted.remove(event.vm());
      }
    }
    return null;
  }

  /** The condition sees the changed VM or node as one more of the cluster. */
  private boolean holds(Rule condition, Trial scenario, Case before, Case after, Event event) {
    Indexer indexer = new Indexer(before, scenario.schedule().resources());
    Schedule old = indexer.schedule();
    Schedule changed = new Indexer(after, old.resources()).schedule();
    int position = event.vm() != null ? indexer.vm(event.vm()) : indexer.node(event.node());
    Schedule both =
        event.vm() != null
            ? old.withVms(
                Edits.plus(old.vms(), changed.vms().get(position).in(VmState.READY, Schedule.NONE)))
            : old.withNodes(Edits.plus(old.nodes(), changed.nodes().get(position)));
    int copy = event.vm() != null ? old.vms().size() : old.nodes().size();
    return oracle.holdsInitially(
        scenario.with(both), new Use(condition, List.of(Argument.of(position), Argument.of(copy))));
  }
}
