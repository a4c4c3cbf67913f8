package dev.placecheck.oracle.internal;

import dev.placecheck.model.internal.IndexSet;
import java.util.List;

/**
 * Why a rule fails in one state.
 *
 * @param rule the rule with its arguments, as text
 * @param tick the state; {@link Simulation#INITIAL} for the initial one
 * @param falsePart the smallest part of the formula that makes it false
 * @param variables the values of the quantified variables around that part
 * @param terms the values of the terms inside that part
 * @param vms the positions of the VMs that those values mention; likewise nodes and steps
 */
public record Witness(
    String rule,
    long tick,
    String falsePart,
    List<Value> variables,
    List<Value> terms,
    IndexSet vms,
    IndexSet nodes,
    IndexSet steps) {
  /** An expression and its value, both as text. */
  public record Value(String expression, String value) {
    @Override
    public String toString() {
      return expression + " = " + value;
    }
  }
}
