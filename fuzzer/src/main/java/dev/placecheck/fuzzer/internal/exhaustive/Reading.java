package dev.placecheck.fuzzer.internal.exhaustive;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Functions;
import dev.placecheck.oracle.internal.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a formula looks at, the specs that it calls included. */
public final class Reading {
  private static final Set<FunctionSignature> BUILT_IN =
      Set.copyOf(Functions.builtIn().signatures());

  private final List<Expr> terms = new ArrayList<>();

  private Reading(List<Expr> formulas, Restriction restriction) {
    formulas.forEach(formula -> collect(formula, restriction));
  }

  /** Reads a rule's formula and its clauses. */
  public static Reading of(Rule rule) {
    List<Expr> all = clauses(rule);
    all.add(rule.definition().body());
    return new Reading(all, rule.restriction());
  }

  static Reading ofClauses(Rule rule) {
    return new Reading(clauses(rule), rule.restriction());
  }

  private static List<Expr> clauses(Rule rule) {
    List<Expr> clauses = new ArrayList<>();
    Optional.ofNullable(rule.definition().requires()).ifPresent(clauses::add);
    rule.definition()
        .lifts()
        .forEach(lift -> clauses.addAll(List.of(lift.node(), lift.resource())));
    return clauses;
  }

  private void collect(Expr expr, Restriction restriction) {
    terms.add(expr);
    expr.children().forEach(child -> collect(child, restriction));
    if (expr instanceof Expr.SpecCall call) {
      Spec callee = call.callee();
      collect(
          requireNonNull(
                  restriction == Restriction.DISCRETE ? callee.discrete() : callee.continuous())
              .body(),
          restriction);
    }
  }

  public List<Expr> terms() {
    return terms;
  }

  /**
   * Returns whether it calls one of those built-in functions, or a user's, which may do the same.
   */
  public boolean mayCall(String... names) {
    return terms.stream()
        .anyMatch(
            term ->
                term instanceof Expr.FunctionCall call
                    && (!BUILT_IN.contains(call.function())
                        || List.of(names).contains(call.function().name())));
  }

  /** Returns whether its truth in a state may depend on when actions happen. */
  boolean timing() {
    return mayCall("before", "begin", "end");
  }

  boolean clock() {
    return mayCall("begin", "end");
  }

  boolean capacities() {
    return mayCall("limited", "capa");
  }

  boolean resources() {
    return terms.stream().anyMatch(term -> term.type() == Type.Scalar.RESOURCE);
  }

  Stream<String> resourceNames() {
    return terms.stream()
        .flatMap(
            term ->
                term instanceof Expr.Text text && text.type() == Type.Scalar.RESOURCE
                    ? Stream.of(text.value())
                    : Stream.empty());
  }

  Stream<Long> numbers() {
    return terms.stream()
        .flatMap(
            term ->
                term instanceof Expr.Literal literal && literal.type() == Type.Scalar.INT
                    ? Stream.of(literal.value())
                    : Stream.empty());
  }
}
