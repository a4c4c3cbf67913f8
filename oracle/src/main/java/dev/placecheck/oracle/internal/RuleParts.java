package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Variable;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The subexpressions of a rule, each compiled when it is first evaluated on its own. Thread-safe.
 */
final class RuleParts {
  private final Rule rule;
  private final IdentityHashMap<Expr, Code.Scalar> scalars = new IdentityHashMap<>(0);
  private final IdentityHashMap<Expr, Code.Collection> collections = new IdentityHashMap<>(0);
  private final IdentityHashMap<Expr.SpecCall, Consumer<Frame>> entries = new IdentityHashMap<>(0);
  private @Nullable FormulaCompiler compiler;

  RuleParts(Rule rule) {
    this.rule = rule;
  }

  // These two look first, since making the method reference costs more than a hit.
  synchronized Code.Scalar scalar(Expr expr) {
    Code.Scalar code = scalars.get(expr);
    return code != null ? code : scalars.computeIfAbsent(expr, compiler()::scalar);
  }

  synchronized Code.Collection collection(Expr expr) {
    Code.Collection code = collections.get(expr);
    return code != null ? code : collections.computeIfAbsent(expr, compiler()::collection);
  }

  synchronized Consumer<Frame> entry(Expr.SpecCall call) {
    return entries.computeIfAbsent(call, compiler()::entry);
  }

  synchronized Slot slot(Variable variable) {
    return compiler().slot(variable);
  }

  private FormulaCompiler compiler() {
    if (compiler == null) {
      compiler = rule.newCompiler();
    }
    return compiler;
  }
}
