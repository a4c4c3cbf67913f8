package dev.placecheck.oracle.internal;

import dev.placecheck.model.internal.Values;

/** The variables of one use of a rule, by slot, and the state that its functions see. */
final class Frame {
  final Evaluation evaluation;
  final long[] scalars;
  final Values[] collections;
  StateView view;

  Frame(int slots, Evaluation evaluation, StateView view) {
    this.evaluation = evaluation;
    this.view = view;
    scalars = new long[slots];
    collections = new Values[slots];
  }
}
