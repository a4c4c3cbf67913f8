package dev.placecheck.oracle.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.Suggestions;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says whether cases obey a set of specs. Thread-safe; each spec is compiled when first used. */
public final class Oracle {
  private final SpecSet specs;
  private final Functions functions;
  private final Map<String, Rule> rules;
  private final List<Use> coreRules;
  private final Attributes attributes;

  public Oracle(SpecSet specs, Functions functions) {
    this.specs = specs;
    this.functions = functions;
    rules = new ConcurrentHashMap<>();
    coreRules =
        specs.all().stream()
            .filter(Spec::isCoreRule)
            .map(spec -> new Use(rule(spec.name(), Restriction.CONTINUOUS), List.of()))
            .toList();
    attributes = new Attributes(specs, functions, coreRules);
  }

  private Oracle(Oracle other, List<Use> coreRules) {
    specs = other.specs;
    functions = other.functions;
    rules = other.rules;
    attributes = other.attributes;
    this.coreRules = coreRules;
  }

  /** Returns one that judges each core rule in the restriction that a dialect declares. */
  public Oracle under(Dialect dialect) {
    List<Use> declared =
        coreRules.stream()
            .map(use -> spec(use.rule().name()))
            .map(
                spec -> new Use(rule(spec.name(), restrictionsOf(spec, dialect).get(0)), List.of()))
            .toList();
    return declared.equals(coreRules) ? this : new Oracle(this, declared);
  }

  public Attributes attributes() {
    return attributes;
  }

  public SpecSet specs() {
    return specs;
  }

  public List<Use> coreRules() {
    return coreRules;
  }

  /** Returns the spec of that name in any letter case, or throws a {@link BadInputException}. */
  public Spec spec(String name) {
    return specs
        .find(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    "unknown constraint '"
                        + name
                        + "'\n"
                        + Suggestions.closest(name, specs.all().stream().map(Spec::name).toList())
                            .map(other -> "Did you mean '" + other + "'?")
                            .orElse(
                                "'placecheck spec list' shows the known ones, and --specs adds your own.")));
  }

  public static List<Restriction> restrictionsOf(Spec spec) {
    return Arrays.stream(Restriction.values())
        .filter(restriction -> definition(spec, restriction) != null)
        .toList();
  }

  /** Like the other, but a core rule is discrete where a dialect declares only that. */
  public static List<Restriction> restrictionsOf(Spec spec, Dialect dialect) {
    Support support = dialect.constraints().get(spec.name());
    return spec.isCoreRule()
            && support != null
            && support.restrictions().equals(Set.of(Restriction.DISCRETE))
        ? List.of(Restriction.DISCRETE)
        : restrictionsOf(spec);
  }

  /** Returns what a spec means in a restriction that it has. */
  public static Definition definitionOf(Spec spec, Restriction restriction) {
    return requireNonNull(definition(spec, restriction));
  }

  private static @Nullable Definition definition(Spec spec, Restriction restriction) {
    return switch (restriction) {
      case DISCRETE -> spec.discrete();
      case CONTINUOUS -> spec.continuous();
      case PLACEMENT -> spec.placement();
    };
  }

  /** Returns a compiled spec, or throws a {@link BadInputException}. */
  public Rule rule(String name, Restriction restriction) {
    Spec spec = spec(name);
    Definition definition =
        definition(
            spec,
            spec.isCoreRule() && restriction == Restriction.DISCRETE
                ? Restriction.CONTINUOUS
                : restriction);
    if (definition == null) {
      throw new BadInputException(
          spec.name()
              + " has no "
              + restriction
              + " form\nIt is "
              + restrictionsOf(spec).get(0)
              + " only.");
    }
    return rules.computeIfAbsent(
        restriction + " " + spec.name(),
        unused -> new Rule(spec.name(), restriction, definition, functions));
  }

  /** Returns any definition of a formula, helpers included, as a rule over its parameters. */
  public Optional<Rule> condition(String name) {
    return Stream.concat(specs.helpers().stream(), specs.all().stream())
        .filter(
            spec ->
                spec.name().equalsIgnoreCase(name)
                    && spec.continuous() != null
                    && spec.any().body().type() == Type.Scalar.BOOL)
        .findFirst()
        .map(
            spec ->
                new Rule(
                    spec.name(),
                    Restriction.CONTINUOUS,
                    definitionOf(spec, Restriction.CONTINUOUS),
                    functions));
  }

  /** Returns the cost of that name, or throws a {@link BadInputException}. */
  public Cost cost(String name) {
    List<Definition> costs =
        specs.helpers().stream()
            .map(Spec::any)
            .filter(each -> each.parameters().isEmpty() && each.body().type() == Type.Scalar.INT)
            .toList();
    return costs.stream()
        .filter(each -> each.name().equalsIgnoreCase(name))
        .findFirst()
        .map(each -> new Cost(each, functions))
        .orElseThrow(
            () ->
                new BadInputException(
                    "the scheduler minimises '"
                        + name
                        + "', which no spec defines\nAdd with --specs: function "
                        + name
                        + "() : int ::= ..."));
  }

  /** Returns an oracle with one more layer of specs. */
  public Oracle extendedWith(Source source) {
    return new Oracle(specs.extendedWith(List.of(source)), functions);
  }

  /** Compiles the definition that a further source gives to a rule, and nothing else. */
  public Rule redefined(Rule rule, Source source) {
    Spec spec = specs.extendedWith(List.of(source)).find(rule.name()).orElseThrow();
    return new Rule(
        rule.name(), rule.restriction(), definitionOf(spec, rule.restriction()), functions);
  }

  /** Compiles a formula over a rule's parameters, such as an assumption. */
  public Rule formulaOver(Rule rule, Source formula) {
    return rule.withBody(specs.formula(formula, rule.definition().allParameters()));
  }

  /**
   * Checks the constraints of a well-formed case against their specs.
   *
   * @param origin how messages name the case
   */
  public Trial bind(Case source, String origin) {
    return new Binder(this, source, origin).bind();
  }

  /**
   * Returns the position of the first constraint whose arguments break its {@code requires}, or -1.
   */
  public int firstIllegal(Trial trial) {
    Evaluation evaluation = null;
    for (int i = 0; i < trial.uses().size(); i++) {
      Use use = trial.uses().get(i);
      if (Binder.mistypedArgument(use, "").isPresent()) {
        return i;
      }
      Code.Condition requires = use.rule().requires;
      if (requires != null) {
        evaluation = evaluation == null ? new Evaluation(trial) : evaluation;
        if (!requires.test(use.rule().frame(use, evaluation, evaluation.initialView()))) {
          return i;
        }
      }
    }
    return -1;
  }

  /**
   * Returns whether the arguments and attributes of a well-formed, edited case are all there, of
   * their types, and legal.
   */
  public boolean isLegal(Trial trial) {
    return attributes.areComplete(trial)
        && attributes.mistyped(trial).isEmpty()
        && attributes.illegal(trial).isEmpty()
        && firstIllegal(trial) < 0
        && attributes.illegalEvent(trial).isEmpty();
  }

  /** Judges a case by the core rules and its own constraints. */
  public Verdict judge(Trial trial) {
    return judge(trial, allRules(trial));
  }

  /** Judges a case by those rules alone. Its own constraints still lift capacities. */
  public Verdict judge(Trial trial, List<Use> uses) {
    return new Monitor(trial).run(uses, true);
  }

  /**
   * Judges as {@link #judge(Trial)} does, but evaluates every formula in every state: the check on
   * the fast way.
   */
  public Verdict judgeFromScratch(Trial trial) {
    return new Monitor(trial).run(allRules(trial), false);
  }

  /** Returns whether a formula is true in the initial state, whatever its restriction. */
  public boolean holdsInitially(Trial trial, Use use) {
    Evaluation evaluation = new Evaluation(trial);
    return use.rule().body.test(use.rule().frame(use, evaluation, evaluation.initialView()));
  }

  /** Returns whether a formula is true in the final state, whatever its restriction. */
  public boolean holdsFinally(Trial trial, Use use) {
    Evaluation evaluation = new Evaluation(trial);
    return use.rule().body.test(use.rule().frame(use, evaluation, evaluation.finalView()));
  }

  /** Returns whether the case takes that capacity out of the capacity rule. */
  public BiPredicate<Integer, Integer> lifts(Trial trial) {
    IndexSet lifts = new Evaluation(trial).lifts();
    return (node, resource) -> lifts.contains(Evaluation.lift(node, resource));
  }

  /**
   * Returns the truth of a formula in the initial state and after each tick at which something
   * happens.
   */
  public SortedMap<Long, Boolean> truthOverTime(Trial trial, Use use) {
    Evaluation evaluation = new Evaluation(trial);
    Simulation simulation = Simulation.until(trial.schedule(), Simulation.INITIAL);
    Frame frame =
        use.rule().frame(use, evaluation, new StateView(evaluation, simulation.state(), null));
    SortedMap<Long, Boolean> truth = new TreeMap<>();
    Arrivals arrivals = new Arrivals(trial.schedule());
    do {
      truth.put(simulation.tick(), use.rule().isPlacement() || use.rule().body.test(frame));
      if (use.rule().isPlacement()) {
        arrivals.visit(
            simulation,
            position -> {
              Step step = trial.schedule().steps().get(position);
              truth.merge(
                  simulation.tick(),
                  use.rule().allows(frame, step.subject(), step.to()),
                  Boolean::logicalAnd);
            });
      }
    } while (simulation.advance());
    return truth;
  }

  /** Says why a rule fails. */
  public Witness explain(Trial trial, Violation violation) {
    return explainAll(trial, List.of(violation)).get(0);
  }

  /** Says why each rule fails, at the cost of one pass over the plan. */
  public List<Witness> explainAll(Trial trial, List<Violation> violations) {
    return Explainer.explainAll(trial, violations);
  }

  public List<Use> allRules(Trial trial) {
    List<Use> all = new ArrayList<>(coreRules.size() + trial.uses().size());
    all.addAll(coreRules);
    all.addAll(trial.uses());
    return all;
  }
}
