package dev.placecheck.lang.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.lang.internal.tree.Expr;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Orders specs so that each comes after those that it calls. It uses no recursion. */
final class CallOrder {
  private final Map<String, List<Expr.SpecCall>> calls;
  private final Set<String> ordered = new LinkedHashSet<>();

  private record Visit(String key, String name, Iterator<Expr.SpecCall> remaining) {}

  private CallOrder(Map<String, List<Expr.SpecCall>> calls) {
    this.calls = calls;
  }

  /** Takes the calls of each spec, by {@link Names#key}, and ignores those to other specs. */
  static Set<String> calleesFirst(Map<String, List<Expr.SpecCall>> calls) {
    CallOrder order = new CallOrder(calls);
    calls.forEach((key, made) -> order.explore(new Visit(key, key, made.iterator())));
    return order.ordered;
  }

  private void explore(Visit root) {
    Deque<Visit> path = new ArrayDeque<>(List.of(root));
    Set<String> entered = new HashSet<>(Set.of(root.key));
    while (!path.isEmpty()) {
      if (!path.getLast().remaining.hasNext()) {
        ordered.add(path.removeLast().key);
        continue;
      }
      Expr.SpecCall call = path.getLast().remaining.next();
      String key = Names.key(call.callee().name());
      List<Expr.SpecCall> further = calls.get(key);
      if (further != null && !ordered.contains(key)) {
        if (!entered.add(key)) {
          throw recursion(call, key, path);
        }
        path.addLast(new Visit(key, call.callee().name(), further.iterator()));
      }
    }
  }

  private static SpecException recursion(Expr.SpecCall call, String key, Deque<Visit> path) {
    String through =
        path.stream()
            .dropWhile(visit -> !visit.key.equals(key))
            .skip(1)
            .limit(10)
            .map(visit -> "`" + visit.name + "`")
            .collect(joining(", "));
    return new SpecException(
        call.span(),
        "`"
            + call.callee().name()
            + "` calls itself"
            + (through.isEmpty() ? "" : ", through " + through),
        "definitions cannot be recursive; to build on the one that this replaces, give this one another name");
  }
}
