package dev.placecheck.campaign.internal.check;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.model.Restriction;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Tells the specs that have a formula from those that are only a signature, {@code ::= true}. */
public final class Formulas {
  private final Map<Rule, Boolean> known = new ConcurrentHashMap<>();

  /** Returns whether the oracle's verdict on that case means something. */
  public boolean cover(Trial trial) {
    return cover(trial.uses());
  }

  boolean cover(List<Use> uses) {
    return uses.stream().allMatch(use -> known.computeIfAbsent(use.rule(), Formulas::has));
  }

  public static boolean has(Rule rule) {
    return isFormula(
        rule.definition(), rule.isCoreRule() ? Restriction.CONTINUOUS : rule.restriction());
  }

  private static boolean isFormula(Definition definition, Restriction restriction) {
    return !(definition.body() instanceof Expr.Literal literal && literal.value() == 1)
        && callsOnlyFormulas(definition.body(), restriction);
  }

  private static boolean callsOnlyFormulas(Expr expr, Restriction restriction) {
    if (expr instanceof Expr.SpecCall call) {
      Definition callee =
          restriction == Restriction.DISCRETE
              ? call.callee().discrete()
              : call.callee().continuous();
      if (!isFormula(requireNonNull(callee), restriction)) {
        return false;
      }
    }
    return expr.children().stream().allMatch(child -> callsOnlyFormulas(child, restriction));
  }
}
