package dev.placecheck.fuzzer.internal;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Signatures;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.oracle.internal.Verdict;
import dev.placecheck.oracle.internal.Violation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The spec that a campaign tests, and which cases belong to that campaign. Thread-safe. */
public final class Subject {
  private final Space space;
  private final FuzzSettings settings;
  private final Spec spec;
  private final List<Rule> rules;
  private final Map<Rule, Rule> assumptions = new HashMap<>();
  private final FormulaParts parts;
  private final boolean readsVms;
  private final boolean hasValues;

  /**
   * Checks that the scheduler and the settings fit the named spec, or throws a {@link
   * BadInputException}.
   */
  public Subject(Space space, String name, FuzzSettings settings) {
    this.space = space;
    this.settings = settings;
    spec = space.oracle().spec(name);
    if (space.misfitOf(spec).isPresent()) {
      throw space.misfitOf(spec).orElseThrow();
    }
    Restriction only = settings.restriction();
    if (only != null) {
      space.oracle().rule(name, only);
    }
    rules = space.rulesOf(spec, only);
    if (space.withheld().containsKey(spec.name())) {
      throw new BadInputException(
          "this scheduler's "
              + spec.name()
              + " is tested only in pinned mode: "
              + space.withheld().get(spec.name())
              + "\nLeave --mode out.");
    }
    if (rules.isEmpty()) {
      throw new BadInputException(
          "the scheduler does not support "
              + (only == null ? "" : only + " ")
              + spec.name()
              + "\nIt supports: "
              + String.join(", ", supported(space, only))
              + ".");
    }
    String assumption = settings.assumption();
    if (assumption != null) {
      Source source = new Source("the assumption on " + spec.name(), assumption);
      rules.forEach(rule -> assumptions.put(rule, space.oracle().formulaOver(rule, source)));
    }
    List<String> parameters =
        spec.parameters().stream().map(parameter -> parameter.variable().name()).toList();
    for (String ranged : settings.arguments().keySet()) {
      if (!parameters.contains(ranged)) {
        throw new BadInputException(
            spec.name()
                + " has no parameter '"
                + ranged
                + "'\nIts signature is "
                + Signatures.of(rules.get(0).definition())
                + ".");
      }
    }
    // A scenario has no verdict for a part to decide.
    parts = new FormulaParts(space.changes().isPresent() ? List.of() : rules);
    readsVms =
        rules.stream().anyMatch(rule -> rule.isPlacement() || readsVms(rule.definition().body()));
    hasValues = rules.stream().anyMatch(space::hasValues);
  }

  /**
   * Returns the names of the specs that a scheduler supports, in one restriction if it is not null.
   */
  public static List<String> supported(Space space, @Nullable Restriction only) {
    return space.oracle().specs().all().stream()
        .filter(
            spec ->
                space.rulesOf(spec, only).stream()
                    .anyMatch(rule -> space.changes().isEmpty() || canChange(rule)))
        .map(Spec::name)
        .toList();
  }

  /** Of the core rules, events bear only on those that read resources. */
  private static boolean canChange(Rule rule) {
    return !rule.isCoreRule()
        || rule.termsOf(List.of(rule.definition().body())).stream()
            .anyMatch(term -> term.type() == Type.Scalar.RESOURCE);
  }

  /** Returns whether a rule has a parameter of such elements. */
  public static boolean takes(Rule rule, Type.Scalar element) {
    for (Parameter parameter : rule.parameters()) {
      if (parameter.element() == element) {
        return true;
      }
    }
    return false;
  }

  public String name() {
    return spec.name();
  }

  public boolean isCoreRule() {
    return spec.isCoreRule();
  }

  public Space space() {
    return space;
  }

  public FuzzSettings settings() {
    return settings;
  }

  /** Returns the user's assumption, as a formula over the parameters of a rule under test. */
  public Optional<Rule> assumption(Rule rule) {
    return Optional.ofNullable(assumptions.get(rule));
  }

  /** Returns whether both the scheduler and the settings let a VM start in that state. */
  public boolean mayStartAs(VmState state) {
    Map<VmState, Integer> asked = settings.sourceStates();
    return space.dialect().vmStates().contains(state)
        && (asked.isEmpty() || asked.getOrDefault(state, 0) > 0);
  }

  /** Returns the spec in each restriction under test. */
  public List<Rule> rules() {
    return rules;
  }

  /** Returns whether its formula speaks of VMs at all. */
  public boolean readsVms() {
    return readsVms;
  }

  private static boolean readsVms(Expr expr) {
    Type type = expr.type();
    while (type instanceof Type.Collection collection) {
      type = collection.element();
    }
    return type == Type.Scalar.VM || expr.children().stream().anyMatch(Subject::readsVms);
  }

  /** Returns whether its cases have attributes or data arguments. */
  public boolean hasValues() {
    return hasValues;
  }

  /** Returns whether each case is one placement, which the scheduler may answer on every node. */
  public boolean asksOnePlacement() {
    return hasValues && space.dialect().maxActions() == 1 && rules.get(0).isPlacement();
  }

  /**
   * Returns whether a case gives a rule nothing to judge: it is on placement, and no VM arrives.
   */
  public static boolean isIdle(Rule rule, Schedule schedule) {
    return rule.isPlacement()
        && schedule.steps().stream().noneMatch(step -> step.kind().hasDestination());
  }

  public FormulaParts parts() {
    return parts;
  }

  /** Returns whether that goal's part decides the verdict on a case. */
  public boolean decides(int goal, Sample sample) {
    return useIn(sample.trial()).rule().equals(parts.ruleOf(goal))
        && changesVerdict(parts.forced(goal), sample);
  }

  /** Returns whether the use under test has the other verdict once a part is made constant. */
  public boolean changesVerdict(Rule forced, Sample sample) {
    Use use = useIn(sample.trial());
    boolean holds = true;
    for (Violation violation : sample.verdict().violations()) {
      holds &= !violation.use().equals(use);
    }
    try {
      return space.oracle().judge(sample.trial(), List.of(use.withRule(forced))).holds() != holds;
    } catch (SpecException e) {
      // The part guards a term that cannot be evaluated here, so it matters.
      return true;
    }
  }

  /** Returns the use under test: a side constraint's is the case's first. */
  public Use useIn(Trial trial) {
    return isCoreRule() ? new Use(rules.get(0), List.of()) : trial.uses().get(0);
  }

  /** Returns the rules that a case of this campaign may break. */
  public List<Use> breakable(Trial trial) {
    if (!isCoreRule()) {
      return trial.uses();
    }
    List<Use> uses = new ArrayList<>(trial.uses());
    uses.add(useIn(trial));
    return uses;
  }

  /** Judges a well-formed case, or returns null if it does not belong to this campaign. */
  public @Nullable Sample admit(Trial trial) {
    Oracle oracle = space.oracle();
    if ((!trial.uses().isEmpty() && isIdle(trial.uses().get(0).rule(), trial.schedule()))
        || !oracle.isLegal(trial)
        || !Totals.fit(space, trial)) {
      return null;
    }
    Verdict verdict = oracle.judge(trial);
    for (Violation violation : verdict.violations()) {
      if (violation.use().rule().isCoreRule() && !rules.contains(violation.use().rule())) {
        return null;
      }
    }
    return space.refusal(trial, verdict) == null && meetsAssumption(trial)
        ? new Sample(trial, verdict)
        : null;
  }

  /** Returns whether the user's assumption holds in every state, for each use of the spec. */
  public boolean meetsAssumption(Trial trial) {
    if (assumptions.isEmpty()) {
      return true;
    }
    for (Use use : breakable(trial)) {
      Rule assumption = assumptions.get(use.rule());
      if (assumption != null
          && space.oracle().truthOverTime(trial, use.withRule(assumption)).containsValue(false)) {
        return false;
      }
    }
    return true;
  }
}
