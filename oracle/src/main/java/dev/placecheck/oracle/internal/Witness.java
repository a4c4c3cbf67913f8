package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.model.internal.IndexSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a rule fails in one state.
 *
 * @param rule the rule with its arguments, as text
 * @param tick the state; {@link Simulation#INITIAL} for the initial one
 * @param falsePart the smallest part of the formula that makes it false
 * @param variables the values of the quantified variables around that part
 * @param terms the values of the terms inside that part
 * @param vms the positions of the VMs that those values mention; likewise nodes and steps
 * @param mismatch the sides of the false part, if it compares numbers
 */
public record Witness(
    String rule,
    long tick,
    String falsePart,
    List<Value> variables,
    List<Value> terms,
    IndexSet vms,
    IndexSet nodes,
    IndexSet steps,
    @Nullable Mismatch mismatch) {

  /** A false comparison of two numbers. */
  public record Mismatch(Value left, Expr.BinaryOperator operator, Value right) {}

  /** An expression and its value, both as text. */
  public record Value(String expression, String value) {
    @Override
    public String toString() {
      return expression + " = " + value;
    }
  }
}
