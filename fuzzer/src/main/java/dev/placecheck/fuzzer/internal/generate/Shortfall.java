package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.edit.ValueEditor;
import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.Values;
import dev.placecheck.oracle.internal.Probe;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * How far a formula is from a truth value in one state, and which of its terms stand in the way. It
 * only guides a search: the oracle has the last word on what that finds.
 */
final class Shortfall {
  private static final Set<Expr.BinaryOperator> CONNECTIVES =
      Set.of(Expr.BinaryOperator.AND, Expr.BinaryOperator.OR, Expr.BinaryOperator.IMPLIES);

  /** The terms to change; those that are the likelier cause come several times. */
  final List<Expr> blamed = new ArrayList<>();

  /** 0 if the formula has the wanted value. */
  final double distance;

  private final Probe probe;

  /** Counts the failed tests that what follows may rely on, such as {@code has(x)}. */
  private int failedGuards;

  /** Measures a formula of a use after a tick; that of a placement rule, on every arrival. */
  Shortfall(Trial trial, Use use, Expr formula, boolean wanted, long tick) {
    Schedule schedule = trial.schedule();
    probe =
        Probe.on(
                trial,
                Simulation.until(schedule, tick).state(),
                (first, second) ->
                    schedule.steps().get(first).end() <= schedule.steps().get(second).start())
            .apply(use);
    List<Parameter> placed = use.rule().definition().placed();
    distance =
        placed.isEmpty() ? of(formula, wanted) : onArrivals(schedule, placed, formula, wanted);
  }

  /** Returns whether a change there could change the distance. */
  boolean dependsOn(ValueEditor.Root root) {
    Attribute attribute = root.attribute();
    return attribute == null || probe.hasRead(attribute, root.position());
  }

  private double onArrivals(
      Schedule schedule, List<Parameter> placed, Expr formula, boolean wanted) {
    double far = ofNothing(wanted);
    for (Step step : schedule.steps()) {
      if (step.kind().hasDestination() && (wanted || far > 0)) {
        probe.bind(placed.get(0).variable(), step.subject());
        probe.bind(placed.get(1).variable(), step.to());
        far = joined(wanted, far, of(formula, wanted));
      }
    }
    return far;
  }

  private double of(Expr expr, boolean wanted) {
    int before = blamed.size();
    int guards = failedGuards;
    double far = measured(expr, wanted);
    if (far == 0) {
      blamed.subList(before, blamed.size()).clear();
      failedGuards = guards;
    }
    return far;
  }

  private double measured(Expr expr, boolean wanted) {
    if (expr instanceof Expr.Unary e && e.operator() == Expr.UnaryOperator.NOT) {
      return of(e.operand(), !wanted);
    } else if (expr instanceof Expr.Binary e && CONNECTIVES.contains(e.operator())) {
      return connective(e, wanted);
    } else if (expr instanceof Expr.Quantifier e) {
      blamed.add(e.domain());
      return quantifier(e, probe.collection(e.domain()), 0, wanted);
    } else if (expr instanceof Expr.SpecCall e) {
      e.arguments().stream().filter(each -> !(each instanceof Expr.Reference)).forEach(blamed::add);
      probe.enter(e);
      return of(probe.bodyOf(e), wanted);
    } else if (expr instanceof Expr.Conditional e) {
      blamed.add(e.condition());
      return of(probe.scalar(e.condition()) != 0 ? e.then() : e.otherwise(), wanted);
    } else if ((probe.scalar(expr) != 0) == wanted) {
      return 0;
    }
    blamed.addAll(List.of(expr, expr, expr));
    if (expr instanceof Expr.Binary e
        && e.left().type() == Type.Scalar.INT
        && e.right().type() == Type.Scalar.INT) {
      return 1
          - 1
              / (2
                  + Math.log1p(
                      Math.abs(
                          (double) probe.scalar(e.left()) - (double) probe.scalar(e.right()))));
    }
    failedGuards +=
        wanted && (expr instanceof Expr.Unary || expr instanceof Expr.FunctionCall) ? 1 : 0;
    return 1;
  }

  private double connective(Expr.Binary e, boolean wanted) {
    int guards = failedGuards;
    double left = of(e.left(), wanted != (e.operator() == Expr.BinaryOperator.IMPLIES));
    if ((e.operator() == Expr.BinaryOperator.AND) != wanted) {
      return left == 0 ? 0 : either(left, of(e.right(), wanted));
    } else if (left == 0) {
      return squashed(of(e.right(), wanted));
    }
    // The oracle would not evaluate the right side, so it may have no value.
    try {
      return left + (failedGuards > guards ? 1 : squashed(of(e.right(), wanted)));
    } catch (SpecException unguarded) {
      return left + 1;
    }
  }

  private double quantifier(Expr.Quantifier e, Values members, int variable, boolean wanted) {
    if (variable == e.variables().size()) {
      return of(e.body(), wanted);
    }
    boolean needsAll = e.universal() == wanted;
    double far = ofNothing(needsAll);
    for (int c = members.first(); c >= 0 && (needsAll || far > 0); c = members.next(c)) {
      probe.bind(e.variables().get(variable), members.at(c));
      far = joined(needsAll, far, quantifier(e, members, variable + 1, wanted));
    }
    return far;
  }

  private static double ofNothing(boolean needsAll) {
    return needsAll ? 0 : 2;
  }

  private static double joined(boolean needsAll, double far, double part) {
    return needsAll ? far + part : either(far, part);
  }

  /** Unlike the least of the two, it falls with each. */
  private static double either(double first, double second) {
    return first * second / (first + second);
  }

  private static double squashed(double far) {
    return far / (1 + far);
  }
}
