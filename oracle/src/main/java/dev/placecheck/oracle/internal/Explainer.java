package dev.placecheck.oracle.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.lang.internal.tree.Variable;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.ActionRef;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.ResourceRef;
import dev.placecheck.oracle.VmRef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks down a false formula to the part that makes it so, and notes the values on the way. */
final class Explainer {
  private static final int MAX_MEMBERS_SHOWN = 12;
  private static final int MAX_TERMS = 8;

  private final Schedule schedule;
  private final Violation violation;
  private final FormulaCompiler compiler;
  private final Frame frame;
  private final List<Witness.Value> variables = new ArrayList<>();
  private final Set<Witness.Value> terms = new LinkedHashSet<>();
  private IndexSet vms = IndexSet.EMPTY;
  private IndexSet nodes = IndexSet.EMPTY;
  private IndexSet steps = IndexSet.EMPTY;

  private Explainer(Evaluation evaluation, StateView view, Violation violation) {
    this.schedule = evaluation.schedule;
    this.violation = violation;
    Rule rule = violation.use().rule();
    compiler = rule.newCompiler();
    frame = rule.frame(violation.use(), evaluation, view);
  }

  /** Explains the violations in their own order, but steps through the plan only once. */
  static List<Witness> explainAll(Trial trial, List<Violation> violations) {
    Evaluation evaluation = new Evaluation(trial);
    Simulation simulation = Simulation.until(trial.schedule(), Simulation.INITIAL);
    StateView view = new StateView(evaluation, simulation.state(), null);
    IdentityHashMap<Violation, Witness> witnesses = new IdentityHashMap<>();
    for (Violation violation :
        violations.stream().sorted(Comparator.comparingLong(Violation::tick)).toList()) {
      simulation.advanceTo(violation.tick());
      evaluation.startAnew();
      Runnable explain =
          () -> witnesses.put(violation, new Explainer(evaluation, view, violation).explain());
      if (violation.arrival() == Schedule.NONE) {
        explain.run();
      } else {
        Arrivals.before(trial.schedule(), violation.arrival(), simulation.state(), explain);
      }
    }
    return violations.stream().map(witnesses::get).toList();
  }

  private Witness explain() {
    Rule rule = violation.use().rule();
    if (violation.arrival() != Schedule.NONE) {
      Step arrival = schedule.steps().get(violation.arrival());
      rule.placing(frame, arrival.subject(), arrival.to());
      steps = steps.with(violation.arrival());
      rule.definition().placed().forEach(parameter -> noteVariable(parameter.variable()));
    }
    Expr part = falsePart(rule.definition().body());
    noteTerms(part);
    return new Witness(
        violation.use().describe(schedule),
        violation.tick(),
        part.span().text(),
        List.copyOf(variables),
        List.copyOf(terms),
        vms,
        nodes,
        steps,
        mismatch(part));
  }

  private Witness.@Nullable Mismatch mismatch(Expr part) {
    return part instanceof Expr.Binary sides
            && sides.left().type() == Type.Scalar.INT
            && sides.right().type() == Type.Scalar.INT
        ? new Witness.Mismatch(valueOf(sides.left()), sides.operator(), valueOf(sides.right()))
        : null;
  }

  private Expr falsePart(Expr expr) {
    if (expr instanceof Expr.Quantifier all && all.universal()) {
      Slot[] slots = all.variables().stream().map(compiler::slot).toArray(Slot[]::new);
      Loops.find(
          all,
          slots,
          0,
          compiler.collection(all.domain()).eval(frame),
          compiler.condition(all.body()),
          false,
          frame);
      all.variables().forEach(this::noteVariable);
      return falsePart(all.body());
    }
    if (expr instanceof Expr.Binary and && and.operator() == Expr.BinaryOperator.AND) {
      return falsePart(compiler.condition(and.left()).test(frame) ? and.right() : and.left());
    }
    if (expr instanceof Expr.Binary implies && implies.operator() == Expr.BinaryOperator.IMPLIES) {
      return falsePart(implies.right());
    }
    if (expr instanceof Expr.Conditional branches) {
      return falsePart(
          compiler.condition(branches.condition()).test(frame)
              ? branches.then()
              : branches.otherwise());
    }
    if (expr instanceof Expr.SpecCall call) {
      compiler.entry(call).accept(frame);
      return falsePart(violation.use().rule().definitionOf(call.callee()).body());
    }
    return expr;
  }

  private void noteVariable(Variable variable) {
    variables.add(valueOf(new Expr.Reference(variable, variable.type(), variable.span())));
  }

  private void noteTerms(Expr expr) {
    boolean obvious =
        FormulaCompiler.isConstant(expr)
            || expr instanceof Expr.Text
            || expr instanceof Expr.Enumeration
            || expr instanceof Expr.Universe;
    // An optional shows its value, or that it has none.
    boolean repeated =
        expr instanceof Expr.Unary e
            && (e.operator() == Expr.UnaryOperator.VALUE
                || e.operator() == Expr.UnaryOperator.SOME);
    if (!obvious && !repeated && expr.type() != Type.Scalar.BOOL && terms.size() < MAX_TERMS) {
      noteValue(expr);
    }
    // Below a binder the variables have no value, and below ^ or $ the state is another.
    if (expr instanceof Expr.Quantifier quantifier) {
      noteTerms(quantifier.domain());
    } else if (!(expr instanceof Expr.Comprehension) && !movesInTime(expr)) {
      expr.children().forEach(this::noteTerms);
    }
  }

  private static boolean movesInTime(Expr expr) {
    return expr instanceof Expr.Unary e
        && (e.operator() == Expr.UnaryOperator.INITIALLY
            || e.operator() == Expr.UnaryOperator.FINALLY);
  }

  private void noteValue(Expr expr) {
    StateView present = frame.view;
    try {
      Witness.Value value = valueOf(expr);
      if (!variables.contains(value)) {
        terms.add(value);
      }
    } catch (SpecException | BadInputException guarded) {
      // The formula never reached this term, so its error is none of the spec's.
      frame.view = present;
    }
  }

  private Witness.Value valueOf(Expr expr) {
    return new Witness.Value(expr.span().text(), text(compiler.javaValue(expr).apply(frame)));
  }

  private String text(Object value) {
    if (value instanceof Optional<?> optional) {
      return optional.map(this::text).orElse("absent");
    }
    if (value instanceof Map<?, ?> entries) {
      return entries.entrySet().stream()
          .limit(MAX_MEMBERS_SHOWN)
          .map(entry -> entry.getKey() + ": " + text(entry.getValue()))
          .collect(joining(", ", "{", entries.size() > MAX_MEMBERS_SHOWN ? ", ...}" : "}"));
    }
    if (value instanceof String string && string.isEmpty()) {
      return "\"\"";
    }
    if (value instanceof Collection<?> members) {
      String shown =
          members.stream().limit(MAX_MEMBERS_SHOWN).map(this::text).collect(joining(", "));
      String rest =
          members.size() > MAX_MEMBERS_SHOWN
              ? " and " + (members.size() - MAX_MEMBERS_SHOWN) + " more"
              : "";
      return value instanceof Set ? "{" + shown + rest + "}" : "[" + shown + rest + "]";
    }
    if (value instanceof VmRef vm) {
      vms = vms.with(vm.index());
      return frame.view.id(vm);
    }
    if (value instanceof NodeRef node) {
      nodes = node.index() < 0 ? nodes : nodes.with(node.index());
      return frame.view.id(node);
    }
    if (value instanceof ActionRef action) {
      steps = steps.with(action.index());
      return Namer.describe(Namer.action(schedule, schedule.steps().get(action.index())));
    }
    if (value instanceof ResourceRef resource) {
      return resource.index() < 0
          ? frame.evaluation.interned(-1L - resource.index()).toString()
          : schedule.resources().get(resource.index());
    }
    return value.toString();
  }
}
