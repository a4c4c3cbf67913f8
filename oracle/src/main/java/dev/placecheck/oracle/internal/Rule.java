package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.IndexSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One spec in one restriction, compiled. Immutable, and shared by all threads. */
public final class Rule {
  private final String name;
  private final Restriction restriction;
  private final Definition definition;
  private final Functions functions;
  private final int slotCount;
  private final Slot[] parameterSlots;
  private final Slot[] placedSlots;
  private final List<Attribute> attributes;
  private final Code.Condition formula;

  /** For a placement rule, whether its formula is true of every arrival in the state at hand. */
  final Code.Condition body;

  final Code.@Nullable Condition requires;
  final List<Code.Scalar> lifts = new ArrayList<>();
  final @Nullable Split split;
  final RuleParts parts = new RuleParts(this);

  /**
   * A body that starts with "for all x" over something that never changes. Each x is then checked
   * on its own, so that an event costs only the few that it touches.
   */
  record Split(Code.Collection domain, Slot variable, Code.Condition rest) {}

  Rule(String name, Restriction restriction, Definition definition, Functions functions) {
    this(
        name,
        restriction,
        definition,
        functions,
        new FormulaCompiler(functions, ofCallees(restriction, definition)));
  }

  /**
   * Only a discrete side constraint calls discrete forms: a core rule has one formula, whenever it
   * is judged.
   */
  private static Restriction ofCallees(Restriction restriction, Definition definition) {
    return restriction == Restriction.DISCRETE && !definition.parameters().isEmpty()
        ? restriction
        : Restriction.CONTINUOUS;
  }

  private Rule(
      String name,
      Restriction restriction,
      Definition definition,
      Functions functions,
      FormulaCompiler compiler) {
    this.name = name;
    this.restriction = restriction;
    this.definition = definition;
    this.functions = functions;
    parameterSlots =
        definition.parameters().stream()
            .map(parameter -> compiler.slot(parameter.variable()))
            .toArray(Slot[]::new);
    placedSlots =
        definition.placed().stream()
            .map(parameter -> compiler.slot(parameter.variable()))
            .toArray(Slot[]::new);
    formula = compiler.condition(definition.body());
    body = placedSlots.length == 0 ? formula : ofEveryArrival(formula);
    Expr legal = definition.requires();
    requires =
        legal == null
            ? null
            : speaksOfThePlaced(legal)
                ? ofEveryArrival(compiler.condition(legal))
                : compiler.condition(legal);
    for (Definition.Lift lift : definition.lifts()) {
      Code.Scalar node = compiler.scalar(lift.node());
      Code.Scalar resource = compiler.scalar(lift.resource());
      lifts.add(frame -> Evaluation.lift(node.eval(frame), resource.eval(frame)));
    }
    split = split(definition.body(), compiler);
    slotCount = compiler.slotCount();
    List<Expr> formulas = new ArrayList<>(definition.clauses());
    formulas.add(0, definition.body());
    attributes =
        termsOf(formulas).stream()
            .filter(Expr.AttributeRead.class::isInstance)
            .map(read -> ((Expr.AttributeRead) read).attribute())
            .distinct()
            .toList();
  }

  private boolean speaksOfThePlaced(Expr expr) {
    return expr instanceof Expr.Reference read
        ? definition.placed().stream()
            .anyMatch(parameter -> parameter.variable().equals(read.variable()))
        : expr.children().stream().anyMatch(this::speaksOfThePlaced);
  }

  private Code.Condition ofEveryArrival(Code.Condition condition) {
    return frame ->
        frame.evaluation.schedule.steps().stream()
            .filter(step -> step.kind().hasDestination())
            .allMatch(step -> condition.test(placing(frame, step.subject(), step.to())));
  }

  /** Gives a placement rule its VM and destination. */
  Frame placing(Frame frame, int vm, int node) {
    placedSlots[0].bind(frame, vm);
    placedSlots[1].bind(frame, node);
    return frame;
  }

  boolean allows(Frame frame, int vm, int node) {
    return formula.test(placing(frame, vm, node));
  }

  /** Returns whether it is judged at arrivals, and not in states. */
  public boolean isPlacement() {
    return placedSlots.length > 0;
  }

  /** Returns the attributes that its formula and clauses read, through calls too. */
  public List<Attribute> attributes() {
    return attributes;
  }

  private static @Nullable Split split(Expr body, FormulaCompiler compiler) {
    if (!(body instanceof Expr.Quantifier all
        && all.universal()
        && (all.domain() instanceof Expr.Universe || all.domain() instanceof Expr.Reference))) {
      return null;
    }
    List<Slot> slots = all.variables().stream().map(compiler::slot).toList();
    Code.Collection domain = compiler.collection(all.domain());
    Code.Condition inner = compiler.condition(all.body());
    return new Split(
        domain,
        slots.get(0),
        slots.size() == 1
            ? inner
            : Loops.quantifier(all, slots.subList(1, slots.size()), domain, inner));
  }

  public String name() {
    return name;
  }

  public Restriction restriction() {
    return restriction;
  }

  public Definition definition() {
    return definition;
  }

  /** Returns what a spec that this rule calls means in this rule's restriction. */
  public Definition definitionOf(Spec callee) {
    return Oracle.definitionOf(callee, ofCallees(restriction, definition));
  }

  /** Returns every term of some formulas, with those of the specs that they call. */
  public List<Expr> termsOf(List<Expr> formulas) {
    List<Expr> terms = new ArrayList<>();
    formulas.forEach(formula -> addTerms(formula, terms));
    return terms;
  }

  private void addTerms(Expr expr, List<Expr> terms) {
    terms.add(expr);
    expr.children().forEach(child -> addTerms(child, terms));
    if (expr instanceof Expr.SpecCall call) {
      addTerms(definitionOf(call.callee()).body(), terms);
    }
  }

  /** Returns what a function that this rule calls reads, if it says. */
  public Optional<DeclaredReads> readsOf(Expr.FunctionCall call) {
    return functions.readsOf(call.function());
  }

  public List<Parameter> parameters() {
    return definition.parameters();
  }

  public boolean isCoreRule() {
    return parameters().isEmpty() && restriction != Restriction.PLACEMENT;
  }

  public boolean liftsCapacity() {
    return !lifts.isEmpty();
  }

  /**
   * Returns this rule with one part of its formula made constant, to see whether that part decides
   * a verdict.
   */
  public Rule forcing(Expr part, boolean value) {
    FormulaCompiler compiler = new FormulaCompiler(functions, ofCallees(restriction, definition));
    compiler.force(part, value);
    return new Rule(name, restriction, definition, functions, compiler);
  }

  /** Returns a rule on the same parameters with another formula. */
  Rule withBody(Expr other) {
    return new Rule(
        name,
        restriction,
        new Definition(
            name,
            parameters(),
            null,
            List.of(),
            other,
            "",
            1,
            other.span(),
            speaksOfThePlaced(other) ? definition.placed() : List.of(),
            false),
        functions);
  }

  /** Returns a compiler that gives every variable the slot that it has in this rule's frames. */
  FormulaCompiler newCompiler() {
    FormulaCompiler compiler = new FormulaCompiler(functions, ofCallees(restriction, definition));
    Stream.concat(parameters().stream(), definition.placed().stream())
        .forEach(parameter -> compiler.slot(parameter.variable()));
    compiler.condition(definition.body());
    return compiler;
  }

  Frame frame(Use use, Evaluation evaluation, StateView view) {
    Frame frame = new Frame(slotCount, evaluation, view);
    for (int i = 0; i < parameterSlots.length; i++) {
      Argument argument = use.arguments().get(i);
      int slot = parameterSlots[i].index();
      if (parameters().get(i).isData()) {
        parameterSlots[i].bind(
            frame,
            DataValues.of(parameters().get(i).variable().type(), argument.data(), evaluation));
        continue;
      }
      switch (parameters().get(i).shape()) {
        case ONE -> frame.scalars[slot] = argument.value();
        case SUBSET -> frame.collections[slot] = IndexSet.copyOf(argument.members());
        case LIST -> frame.collections[slot] = argument.members();
        case GROUPS -> {
          long[] groups = new long[argument.groups().size()];
          for (int g = 0; g < groups.length; g++) {
            groups[g] = evaluation.intern(IndexSet.copyOf(argument.groups().get(g)));
          }
          frame.collections[slot] = IndexSet.of(groups, groups.length);
        }
      }
    }
    return frame;
  }

  @Override
  public String toString() {
    return restriction + " " + name;
  }
}
