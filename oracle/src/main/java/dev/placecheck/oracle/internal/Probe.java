package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Variable;
import dev.placecheck.model.internal.ClusterState;
import dev.placecheck.model.internal.Values;
import java.util.Optional;
import java.util.function.Function;

/** Evaluates parts of one use's formula in a state that the caller changes at will. */
public final class Probe {
  /** Brings the state up to date as it is read, and answers for the order of actions. */
  public interface Observer extends ReadListener {
    default void readingClock() {}

    boolean before(int firstAction, int secondAction);
  }

  private final Rule rule;
  private final StateView view;
  private final Frame frame;

  private Probe(Use use, Evaluation evaluation, StateView view) {
    this.view = view;
    rule = use.rule();
    frame = rule.frame(use, evaluation, view);
  }

  /** Returns a maker of probes that share one state. */
  public static Function<Use, Probe> on(Trial trial, ClusterState state, Observer observer) {
    Evaluation evaluation = new Evaluation(trial);
    evaluation.observer = observer;
    StateView view = new StateView(evaluation, state, observer);
    return use -> new Probe(use, evaluation, view);
  }

  public Expr body() {
    return rule.definition().body();
  }

  public Expr bodyOf(Expr.SpecCall call) {
    return rule.definitionOf(call.callee()).body();
  }

  public Optional<DeclaredReads> readsOf(Expr.FunctionCall call) {
    return rule.readsOf(call);
  }

  /** Returns any expression's value: 0 or 1 for a formula, and a handle for a collection. */
  public long scalar(Expr expr) {
    return rule.parts.scalar(expr).eval(freshFrame());
  }

  public Values collection(Expr expr) {
    return rule.parts.collection(expr).eval(freshFrame());
  }

  /** Returns whether anything evaluated so far has read that owner's attribute. */
  public boolean hasRead(Attribute attribute, int position) {
    return frame.evaluation.hasRead(attribute, position);
  }

  public void bind(Variable variable, long member) {
    rule.parts.slot(variable).bind(frame, member);
  }

  /** Gives the callee's parameters the call's arguments. */
  public void enter(Expr.SpecCall call) {
    rule.parts.entry(call).accept(freshFrame());
  }

  /** An error under {@code ^} or {@code $} leaves the frame in another state. */
  private Frame freshFrame() {
    frame.view = view;
    frame.evaluation.renewBudget();
    return frame;
  }
}
