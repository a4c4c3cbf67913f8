package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.model.Restriction;

/** A function with no parameter that gives an integer: what a plan costs. Thread-safe. */
public final class Cost {
  private final String name;
  private final Code.Scalar code;
  private final int slots;

  Cost(Definition definition, Functions functions) {
    FormulaCompiler compiler = new FormulaCompiler(functions, Restriction.DISCRETE);
    name = definition.name();
    code = compiler.scalar(definition.body());
    slots = compiler.slotCount();
  }

  public String name() {
    return name;
  }

  /** Returns its value in a plan's final state. */
  public long of(Trial plan) {
    Evaluation evaluation = new Evaluation(plan);
    return code.eval(new Frame(slots, evaluation, evaluation.finalView()));
  }
}
