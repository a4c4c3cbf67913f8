package dev.placecheck.campaign.internal.check;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.Case;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Node;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.Data;
import dev.placecheck.oracle.internal.Attributes;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.scheduler.Question;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which attributes reach a scheduler, and which of its rules need them. */
public final class Reach {
  private final Dialect dialect;
  private final List<Rule> rules = new ArrayList<>();
  private final Attributes attributes;
  private final Set<String> actedOn = new HashSet<>();
  private final boolean knowsAttributes;

  public Reach(Oracle oracle, Dialect dialect) {
    this.dialect = dialect;
    for (Spec spec : oracle.specs().all()) {
      Support support = dialect.constraints().get(spec.name());
      for (Restriction restriction : Oracle.restrictionsOf(spec, dialect)) {
        if (support != null && support.restrictions().contains(restriction)) {
          rules.add(oracle.rule(spec.name(), restriction));
        }
      }
    }
    attributes = oracle.attributes();
    rules.forEach(
        rule ->
            rule.attributes().stream()
                .filter(read -> !read.isOptIn() || dialect.optIns().contains(read.path()))
                .forEach(read -> actedOn.add(read.path())));
    knowsAttributes =
        !actedOn.isEmpty()
            || !dialect.attributes().orElse(Set.of()).isEmpty()
            || rules.stream().anyMatch(Rule::isPlacement);
  }

  /** Returns the rules that the scheduler declares and that have a spec. */
  public List<Rule> rules() {
    return rules;
  }

  /**
   * Returns an attribute that a rule reads, and that cases may have but the scheduler never gets.
   */
  public Optional<Attribute> missedBy(Rule rule) {
    return dialect
        .attributes()
        .flatMap(
            reaching ->
                rule.attributes().stream()
                    .filter(
                        read ->
                            !read.isOptIn()
                                && !reaching.contains(read.path())
                                && !dialect.lacking().containsKey(read.path()))
                    .findFirst());
  }

  /**
   * Leaves out the attributes that the scheduler would act on while no rule of the case reads them,
   * as its right answer would then look wrong. One that has no use for attributes gets none.
   */
  Question told(Trial trial, Question question) {
    Case whole = question.problem();
    // A scenario is also judged with no spec, so nothing of it is held back.
    if (!hasAttributes(whole) || trial.schedule().isScenario()) {
      return question;
    }
    Set<String> withheld = new HashSet<>(actedOn);
    attributes.readIn(trial).forEach(read -> withheld.remove(read.path()));
    return question.about(
        new Case(
            whole.nodes().stream()
                .map(
                    node ->
                        new Node(
                            node.id(),
                            node.state(),
                            node.capacity(),
                            kept("nodes.", node.attributes(), withheld)))
                .toList(),
            whole.vms().stream()
                .map(
                    vm ->
                        new Vm(
                            vm.id(),
                            vm.state(),
                            vm.host(),
                            vm.demand(),
                            kept("vms.", vm.attributes(), withheld)))
                .toList(),
            whole.plan().stream()
                .map(
                    action ->
                        action.withAttributes(kept("actions.", action.attributes(), withheld)))
                .toList(),
            whole.constraints(),
            kept("cluster.", whole.attributes(), withheld)));
  }

  /**
   * Returns the attributes of a case that the scheduler acts on, and that none of the case's rules
   * reads.
   */
  Set<String> unread(Trial trial) {
    Set<String> unread = new HashSet<>();
    for (Attribute.Owner owner : Attribute.Owner.values()) {
      for (int i = 0; i < Attributes.count(trial.schedule(), owner); i++) {
        Attributes.of(trial.schedule(), owner, i)
            .keySet()
            .forEach(name -> unread.add(owner + "." + name));
      }
    }
    trial.schedule().events().forEach(event -> unread.add(event.path()));
    unread.retainAll(actedOn);
    attributes.readIn(trial).forEach(read -> unread.remove(read.path()));
    return unread;
  }

  private Map<String, Object> kept(String owner, Map<String, Object> values, Set<String> withheld) {
    Map<String, Object> kept = knowsAttributes ? values : Data.NONE;
    for (String name : kept.keySet()) {
      kept = withheld.contains(owner + name) ? Data.with(kept, name, null) : kept;
    }
    return kept;
  }

  private static boolean hasAttributes(Case whole) {
    return !whole.attributes().isEmpty()
        || whole.nodes().stream().anyMatch(node -> !node.attributes().isEmpty())
        || whole.vms().stream().anyMatch(vm -> !vm.attributes().isEmpty())
        || whole.plan().stream().anyMatch(action -> !action.attributes().isEmpty());
  }
}
