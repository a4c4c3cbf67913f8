package dev.placecheck.fuzzer.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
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
  private final Map<String, BadInputException> namesakes = new HashMap<>();
  private final boolean pinned;
  private final ShapeLimits shapes;
  private final RuleLimits ruleLimits;
  private final Map<List<Rule>, List<Attribute>> attributes = new ConcurrentHashMap<>();

  private record Terms(Support support, @Nullable Rule limit) {}

  /**
   * Makes the space of a scheduler.
   *
   * @param plansAreGiven false in free mode, where a plan is only a witness, so that it must not
   *     rely on allocations that the scheduler was never asked to make
   */
  public Space(Oracle oracle, Dialect dialect, boolean plansAreGiven) {
    this(oracle, dialect, plansAreGiven, plansAreGiven, null, Set.of());
  }

  /** Returns the space of a scheduler's own checkers. */
  public static Space ofCheckers(Oracle oracle, Dialect dialect) {
    return new Space(oracle, dialect, true, false, null, Set.of());
  }

  /**
   * Returns the space of a scheduler's scenarios, given its dialect {@linkplain
   * Dialects#inScenarios in them}.
   */
  public static Space ofScenarios(Oracle oracle, Dialect dialect) {
    return new Space(
        oracle,
        dialect,
        false,
        false,
        new Changes(oracle, dialect.scenarios().orElseThrow()),
        Set.of());
  }

  private Space(
      Oracle oracle,
      Dialect dialect,
      boolean plansAreGiven,
      boolean pinned,
      @Nullable Changes changes,
      Set<String> unlikeCoreRules) {
    this.pinned = pinned;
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
            namesakes.put(
                spec.name(),
                new BadInputException(
                    "your "
                        + spec.name()
                        + " has other parameters than the scheduler's own, so its limit does not apply:\n"
                        + misfit.getMessage()
                        + "\nGive your spec another name, or a mapping of its own."));
          }
        }
      }
    }
    shapes = new ShapeLimits(this);
    ruleLimits = new RuleLimits(this, unlikeCoreRules);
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

  /** Returns it without the cases on which the two restrictions of those core rules disagree. */
  public Space keepingAlike(Set<String> coreRules) {
    return new Space(oracle, dialect, plansAreGiven, pinned, changes, coreRules);
  }

  /** Returns false in free mode, where a plan is only a witness. */
  boolean plansAreGiven() {
    return plansAreGiven;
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
  public Optional<BadInputException> misfitOf(Spec spec) {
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
      if (supports(use.rule()) && supportOf(use.rule()).isAllocating()) {
        return true;
      }
    }
    return false;
  }

  /** Returns why a case with that verdict is outside the dialect, or null if it is inside. */
  public @Nullable String refusal(Trial trial, Verdict verdict) {
    String refusal = shapes.refusal(trial);
    return refusal != null ? refusal : ruleLimits.refusal(trial, verdict);
  }

  /** Returns whether a scheduler that chooses allocations can be asked to wait with that VM's. */
  public boolean mayRaiseLate(Schedule schedule, int vm) {
    return schedule.stepOfVm(vm) == Schedule.NONE
        && (!plansAreGiven
            || dialect.constraints().values().stream()
                .allMatch(support -> support.isAllocatingLate() || !support.isAllocating()));
  }

  /** Returns the terms on which the scheduler takes a rule that it supports. */
  Support supportOf(Rule rule) {
    return requireNonNull(terms.get(rule)).support();
  }
}
