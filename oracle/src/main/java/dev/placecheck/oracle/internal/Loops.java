package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Values;
import java.util.Arrays;
import java.util.List;

/** Compiles what walks a collection. Every turn counts against the evaluation's budget. */
final class Loops {
  private Loops() {}

  /** The domain is evaluated once, outside the scope of all the variables. */
  static Code.Condition quantifier(
      Expr.Quantifier source, List<Slot> variables, Code.Collection domain, Code.Condition body) {
    Slot[] slots = variables.toArray(Slot[]::new);
    boolean decisive = !source.universal();
    return frame -> find(source, slots, 0, domain.eval(frame), body, decisive, frame) == decisive;
  }

  /**
   * Looks for values of the variables that give the body the wanted truth, and leaves them bound.
   */
  static boolean find(
      Expr where,
      Slot[] slots,
      int from,
      Values domain,
      Code.Condition body,
      boolean wanted,
      Frame frame) {
    if (from == slots.length) {
      return body.test(frame) == wanted;
    }
    frame.evaluation.spend(domain.size(), where);
    for (int c = domain.first(); c >= 0; c = domain.next(c)) {
      slots[from].bind(frame, domain.at(c));
      if (find(where, slots, from + 1, domain, body, wanted, frame)) {
        return true;
      }
    }
    return false;
  }

  static Code.Collection comprehension(
      Expr.Comprehension source,
      Slot variable,
      Code.Collection domain,
      Code.Condition condition,
      Code.Scalar term) {
    boolean isSet = source.type() instanceof Type.SetOf;
    return frame -> {
      Values candidates = domain.eval(frame);
      frame.evaluation.spend(candidates.size(), source);
      long[] members = new long[candidates.size()];
      int count = 0;
      for (int c = candidates.first(); c >= 0; c = candidates.next(c)) {
        variable.bind(frame, candidates.at(c));
        if (condition.test(frame)) {
          members[count++] = term.eval(frame);
        }
      }
      return isSet ? IndexSet.of(members, count) : LongList.of(Arrays.copyOf(members, count));
    };
  }

  static Code.Collection enumeration(boolean isSet, List<Code.Scalar> elements) {
    return frame -> {
      long[] members = new long[elements.size()];
      for (int i = 0; i < members.length; i++) {
        members[i] = elements.get(i).eval(frame);
      }
      return isSet ? IndexSet.of(members, members.length) : LongList.of(members);
    };
  }
}
