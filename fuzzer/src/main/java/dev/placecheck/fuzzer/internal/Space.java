package dev.placecheck.fuzzer.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Event;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.Indexer;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.VmSetup;
import dev.placecheck.oracle.internal.Attributes;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.Violation;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cases that a scheduler may be asked: its dialect, read against the specs. Thread-safe. */
public final class Space {
  private final Oracle oracle;
  private final Dialect dialect;
  private final boolean plansAreGiven;
  private final boolean pinsAllocations;
  private final Map<String, String> withheld;
  private final @Nullable Changes changes;
  private final Map<Rule, Terms> terms = new HashMap<>();
  private final Map<String, SpecException> namesakes = new HashMap<>();
  private final List<Use> coreRulesAssumed;
  private final Set<String> unlikeCoreRules = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<List<Rule>, List<Attribute>> attributes = new ConcurrentHashMap<>();

  private record Terms(Support support, @Nullable Rule limit) {}

  /**
   * Makes the space of a scheduler.
   *
   * @param plansAreGiven false in free mode, where a plan is only a witness, so that it must not
   *     rely on allocations that the scheduler was never asked to make
   */
  public Space(Oracle oracle, Dialect dialect, boolean plansAreGiven) {
    this(oracle, dialect, plansAreGiven, plansAreGiven, null);
  }

  /** Returns the space of a scheduler's own checkers. */
  public static Space ofCheckers(Oracle oracle, Dialect dialect) {
    return new Space(oracle, dialect, true, false, null);
  }

  /**
   * Returns the space of a scheduler's scenarios, given its dialect {@linkplain
   * Dialects#inScenarios in them}.
   */
  public static Space ofScenarios(Oracle oracle, Dialect dialect) {
    return new Space(
        oracle, dialect, false, false, new Changes(oracle, dialect.scenarios().orElseThrow()));
  }

  private Space(
      Oracle oracle,
      Dialect dialect,
      boolean plansAreGiven,
      boolean pinned,
      @Nullable Changes changes) {
    this.plansAreGiven = plansAreGiven;
    withheld = pinned ? Map.of() : dialect.pinnedOnly();
    this.changes = changes;
    this.oracle = oracle.under(dialect);
    this.dialect = dialect;
    pinsAllocations = plansAreGiven && dialect.actions().contains(ActionKind.ALLOCATE);
    for (Spec spec : oracle.specs().all()) {
      Support support = dialect.constraints().get(spec.name());
      for (Restriction restriction : Oracle.restrictionsOf(spec, dialect)) {
        if (support != null && support.restrictions().contains(restriction)) {
          Rule rule = oracle.rule(spec.name(), restriction);
          if (changes != null && !rule.isCoreRule() && !ScenarioRules.canHave(rule)) {
            continue;
          }
          try {
            Rule limit =
                support
                    .limit()
                    .map(
                        text ->
                            oracle.formulaOver(
                                rule, new Source("the scheduler's limit on " + spec.name(), text)))
                    .orElse(null);
            terms.put(rule, new Terms(support, limit));
          } catch (SpecException misfit) {
            if (!oracle.specs().replaces(rule.definition())) {
              throw misfit;
            }
            namesakes.put(spec.name(), misfit);
          }
        }
      }
    }
    coreRulesAssumed =
        this.oracle.coreRules().stream()
            .filter(use -> supports(use.rule()) && termsOf(use).support().isAssumedInitially())
            .toList();
  }

  /** Returns every case that the model and the specs allow. */
  public static Space wholeModel(Oracle oracle) {
    Dialect.Builder all = Dialect.builder();
    oracle
        .specs()
        .all()
        .forEach(
            spec ->
                all.constraint(
                    spec.name(), Support.of(Restriction.DISCRETE, Restriction.values())));
    oracle.specs().attributes().forEach(attribute -> all.optIn(attribute.path()));
    return new Space(oracle, all.build(), true);
  }

  /**
   * Leaves out the cases on which the two restrictions of those core rules disagree. Call it before
   * the space is shared.
   */
  public void keepAlike(Set<String> coreRules) {
    unlikeCoreRules.addAll(coreRules);
  }

  public Oracle oracle() {
    return oracle;
  }

  /** Returns what may happen in its scenarios, or nothing if its cases have plans. */
  public Optional<Changes> changes() {
    return Optional.ofNullable(changes);
  }

  /** Returns a scenario's rules, with the core rules that the scheduler enforces. */
  public ScenarioRules rulesIn(Trial scenario) {
    return new ScenarioRules(
        oracle, scenario, oracle.coreRules().stream().filter(use -> supports(use.rule())).toList());
  }

  public Dialect dialect() {
    return dialect;
  }

  /** Returns the attributes to generate for some rules, less what the scheduler lacks. */
  public List<Attribute> attributesOf(List<Rule> rules) {
    return attributes.computeIfAbsent(
        rules.stream().distinct().toList(),
        unused ->
            Offered.of(oracle.attributes().readBy(rules), dialect).stream()
                .filter(each -> !each.domain().mayBeLeftOut() || !withheld.containsKey(each.path()))
                .toList());
  }

  public List<Attribute> attributesIn(Trial trial) {
    List<Rule> rules = new ArrayList<>();
    trial.uses().forEach(use -> rules.add(use.rule()));
    return attributesOf(rules);
  }

  /** Returns whether the cases of a rule have attributes or data arguments. */
  public boolean hasValues(Rule rule) {
    return !attributesOf(List.of(rule)).isEmpty()
        || rule.parameters().stream().anyMatch(Parameter::isData);
  }

  /** Returns whether a rule can have no case without attributes or data arguments. */
  public boolean needsValues(Rule rule) {
    return !attributesOf(List.of(rule)).stream().allMatch(Attribute::isOptIn)
        || rule.parameters().stream().anyMatch(Parameter::isData);
  }

  /**
   * Returns the constraints and attributes that are generated only in pinned mode, if this is
   * another, with the reasons.
   */
  public Map<String, String> withheld() {
    return withheld;
  }

  public boolean supports(Rule rule) {
    return terms.containsKey(rule);
  }

  /**
   * Returns why a user's spec is not the catalogue's one that the scheduler supports. The user may
   * have had the name first, so that is an error only where the spec is asked for.
   */
  public Optional<SpecException> misfitOf(Spec spec) {
    return Optional.ofNullable(namesakes.get(spec.name()));
  }

  /** Returns whether the scheduler cannot always take two uses of a rule. */
  public boolean takesOnce(Rule rule) {
    Terms known = terms.get(rule);
    return known != null && known.support().isOnce();
  }

  /** Returns the formula over a rule's parameters under which the scheduler supports it. */
  public Optional<Rule> limit(Rule rule) {
    return Optional.ofNullable(terms.get(rule)).map(Terms::limit);
  }

  /** Returns the supported forms of a spec, in one restriction if it is not null. */
  public List<Rule> rulesOf(Spec spec, @Nullable Restriction only) {
    return Oracle.restrictionsOf(spec, dialect).stream()
        .filter(restriction -> only == null || only == restriction)
        .map(restriction -> oracle.rule(spec.name(), restriction))
        .filter(rule -> supports(rule) && !withheld.containsKey(rule.name()))
        .toList();
  }

  /** Returns whether plans may have any allocation, and the scheduler is held to them. */
  public boolean pinsAllocations() {
    return pinsAllocations;
  }

  /**
   * Returns whether the scheduler chooses the allocations of this case, whose own are then only a
   * witness.
   */
  public boolean choosesAllocations(List<Use> uses) {
    if (pinsAllocations) {
      return false;
    }
    for (Use use : uses) {
      if (supports(use.rule()) && termsOf(use).support().isAllocating()) {
        return true;
      }
    }
    return false;
  }

  /** Returns why a case with that verdict is outside the dialect, or null if it is inside. */
  public @Nullable String refusal(Trial trial, Verdict verdict) {
    String refusal = clusterRefusal(trial.schedule());
    refusal = refusal != null ? refusal : planRefusal(trial);
    refusal = refusal != null ? refusal : attributeRefusal(trial.schedule());
    refusal = refusal != null ? refusal : constraintRefusal(trial);
    refusal = refusal != null ? refusal : optInRefusal(trial);
    refusal = refusal != null ? refusal : coreRuleRefusal(verdict);
    return refusal != null ? refusal : discreteCoreRefusal(trial, verdict);
  }

  private Terms termsOf(Use use) {
    return requireNonNull(terms.get(use.rule()));
  }

  private @Nullable String clusterRefusal(Schedule schedule) {
    boolean anyName = dialect.resources().isEmpty() && dialect.maxQuantity() > 0;
    if (!anyName && !dialect.resources().containsAll(schedule.resources())) {
      return dialect.resources().isEmpty()
          ? "it knows no resources"
          : "it knows only the resources " + dialect.resources();
    }
    for (VmSetup vm : schedule.vms()) {
      if (!dialect.vmStates().contains(vm.state())) {
        return "no VM can start in the state " + vm.state();
      }
      if (isTooLarge(vm.demand())) {
        return tooLarge();
      }
    }
    for (NodeSetup node : schedule.nodes()) {
      if (isTooLarge(node.capacity())) {
        return tooLarge();
      }
    }
    return null;
  }

  private @Nullable String attributeRefusal(Schedule schedule) {
    for (Map.Entry<String, String> lacking : dialect.lacking().entrySet()) {
      List<String> path = List.of(lacking.getKey().split("\\.", -1));
      for (Attribute.Owner owner : Attribute.Owner.values()) {
        for (int i = 0;
            owner.toString().equals(path.get(0)) && i < Attributes.count(schedule, owner);
            i++) {
          if (Data.has(Attributes.of(schedule, owner, i), path.subList(1, path.size()))) {
            return "it lacks " + lacking.getKey() + ": " + lacking.getValue();
          }
        }
      }
    }
    return null;
  }

  private @Nullable String optInRefusal(Trial trial) {
    for (Use use : trial.uses()) {
      for (Attribute read : use.rule().attributes()) {
        if (read.isOptIn()
            && !dialect.optIns().contains(read.path())
            && IntStream.range(0, Attributes.count(trial.schedule(), read.owner()))
                .anyMatch(
                    i ->
                        Attributes.of(trial.schedule(), read.owner(), i)
                            .containsKey(read.name()))) {
          return "it does not declare that it heeds " + read.path();
        }
      }
    }
    return null;
  }

  private boolean isTooLarge(LongList amounts) {
    for (int r = 0; r < amounts.size(); r++) {
      if (amounts.at(r) > dialect.maxQuantity()) {
        return true;
      }
    }
    return false;
  }

  private String tooLarge() {
    return "its largest quantity is " + dialect.maxQuantity();
  }

  private @Nullable String scenarioRefusal(Trial trial) {
    if (changes == null || !trial.schedule().isScenario()) {
      return changes == null
          ? "only the mode scenario plays events"
          : "the mode scenario needs events";
    }
    Case now = trial.toCase();
    for (Event event : trial.schedule().events()) {
      if (event.name() != null) {
        now = ScenarioState.changed(now, event);
        Schedule changed = new Indexer(now, trial.schedule().resources()).schedule();
        String refusal = clusterRefusal(changed);
        refusal = refusal != null ? refusal : attributeRefusal(changed);
        if (refusal != null) {
          return refusal;
        }
      }
    }
    return changes.refusal(trial);
  }

  private @Nullable String planRefusal(Trial trial) {
    if (changes != null || trial.schedule().isScenario()) {
      return scenarioRefusal(trial);
    }
    List<Step> steps = trial.schedule().steps();
    if (steps.size() < dialect.minActions()) {
      return "its plans have at least " + dialect.minActions() + " action(s)";
    }
    if (steps.size() > dialect.maxActions()) {
      return "its plans have at most " + dialect.maxActions() + " action(s)";
    }
    for (Step step : steps) {
      if (step.isAllocation()
          ? !admitsAllocation(trial, step)
          : !dialect.actions().contains(step.kind())) {
        return step.isAllocation()
            ? "it cannot be held to that allocation"
            : "it has no " + step.kind() + " action";
      }
      if (step.start() != 0 && dialect.actionsAtZero().contains(step.kind())) {
        return "its " + step.kind() + " actions start at 0";
      }
      if (step.end() > dialect.maxTick()) {
        return "its plans end by tick " + dialect.maxTick();
      }
      if (step.amount() > dialect.maxQuantity()) {
        return tooLarge();
      }
    }
    return null;
  }

  /**
   * A raise at tick 0 is the most demanding one: if that fits, so does the scheduler's own,
   * whenever it comes. A free scheduler is held to no time at all, so any raise shows that a plan
   * exists.
   */
  private boolean admitsAllocation(Trial trial, Step step) {
    return pinsAllocations
        || (choosesAllocations(trial.uses())
            && (!plansAreGiven || step.end() == 0 || mayRaiseLate(trial.schedule(), step.subject()))
            && step.amount()
                > trial.schedule().vms().get(step.subject()).demand().at(step.resource()));
  }

  /** Returns whether a scheduler that chooses allocations can be asked to wait with that VM's. */
  public boolean mayRaiseLate(Schedule schedule, int vm) {
    return schedule.stepOfVm(vm) == Schedule.NONE
        && (!plansAreGiven
            || dialect.constraints().values().stream()
                .allMatch(support -> support.isAllocatingLate() || !support.isAllocating()));
  }

  private @Nullable String constraintRefusal(Trial trial) {
    for (Use use : trial.uses()) {
      Terms known = terms.get(use.rule());
      if (known == null) {
        return "it does not support " + use.rule();
      }
      Rule limit = known.limit();
      if (limit != null && !oracle.holdsInitially(trial, use.withRule(limit))) {
        return "it supports "
            + use.rule().name()
            + " only where "
            + limit.definition().body().span().text();
      }
      if (known.support().isAssumedInitially() && !oracle.holdsInitially(trial, use)) {
        return assumes(use);
      }
    }
    return trial.uses().size() > 1
            && Dependence.hasLoop(
                trial.uses().stream().filter(use -> termsOf(use).support().isDirected()).toList())
        ? "its constraints make a VM depend on itself"
        : null;
  }

  private @Nullable String coreRuleRefusal(Verdict verdict) {
    for (Violation violation : verdict.violations()) {
      Use use = violation.use();
      if (!supports(use.rule())) {
        return "it does not enforce " + use.rule().name();
      }
      if (violation.isInitial() && coreRulesAssumed.contains(use)) {
        return assumes(use);
      }
    }
    return null;
  }

  /** The verdict on a discrete core rule says nothing of the states before the last. */
  private @Nullable String discreteCoreRefusal(Trial trial, Verdict verdict) {
    for (Use use : oracle.coreRules()) {
      if (use.rule().restriction() != Restriction.DISCRETE) {
        continue;
      }
      if (coreRulesAssumed.contains(use) && !oracle.holdsInitially(trial, use)) {
        return assumes(use);
      }
      if (unlikeCoreRules.contains(use.rule().name())
          && verdict.violations().stream().noneMatch(violation -> violation.use().equals(use))
          && oracle.truthOverTime(trial, use).containsValue(false)) {
        return "only some sides keep " + use.rule().name() + " during a plan";
      }
    }
    return null;
  }

  private static String assumes(Use use) {
    return "it assumes that " + use.rule().name() + " holds before the plan starts";
  }
}
