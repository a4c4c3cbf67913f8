package dev.placecheck.oracle.internal.execution;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.Values;
import dev.placecheck.oracle.internal.Probe;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the shortest way to a state in which one rule fails.
 *
 * <p>The formula is cut into parts that must all hold. For each, the search visits the corner of a
 * region, and splits the region only on an event that can change what the part read there. All
 * states that agree on those events are thus one visit. A region over which the part's bounds are
 * true is not split at all.
 */
final class Search {
  private static final int SAMPLES = 200;
  private static final int FREE_LOOKAHEADS = 8;

  /**
   * What a visit saw.
   *
   * @param unordered a {@code before} to decide first; until then the rest says nothing
   * @param open the events to split on, the most promising first; none if the whole region holds
   */
  private record Visit(boolean fails, @Nullable Edge unordered, List<Integer> open) {}

  private final Corner corner;
  private final Probe probe;
  private final FormulaBounds bounds;
  private final Region whole;
  private final long budget;
  private final Random random;
  private @Nullable Region best;
  private @Nullable Edge edge;
  private long visited;
  private long spent;
  private int lookaheads;
  private boolean complete = true;

  private Search(Corner corner, Use use, boolean stopped, Effort effort) {
    this.corner = corner;
    probe = corner.probe(use);
    bounds = new FormulaBounds(corner, probe);
    whole = Region.whole(corner.order, stopped);
    budget = effort.budget();
    random = new Random(effort.seed());
  }

  /** Searches all reachable states or, if {@code stopped}, those in which no action is running. */
  static Search run(Corner corner, Use use, boolean stopped, Effort effort) {
    Search search = new Search(corner, use, stopped, effort);
    search.cut(search.probe.body());
    return search;
  }

  @Nullable Counterexample counterexample() {
    return best == null ? null : new Counterexample(best, edge);
  }

  /** Returns whether no region was left to sampling. */
  boolean isComplete() {
    return complete;
  }

  long visited() {
    return visited;
  }

  /** Returns the visits that counted against the budget: all but the first of each part. */
  long spent() {
    return spent;
  }

  private void cut(Expr expr) {
    corner.moveTo(whole);
    if (expr instanceof Expr.Quantifier all && all.universal()) {
      Values domain = corner.ifFixed(() -> probe.collection(all.domain()));
      if (domain != null) {
        cutQuantifier(all, domain.toArray(), 0);
        return;
      }
    } else if (expr instanceof Expr.Binary and && and.operator() == Expr.BinaryOperator.AND) {
      cut(and.left());
      cut(and.right());
      return;
    } else if (expr instanceof Expr.Binary implies
        && implies.operator() == Expr.BinaryOperator.IMPLIES) {
      Long premise = corner.ifFixed(() -> probe.scalar(implies.left()));
      if (premise != null) {
        if (premise != 0) {
          cut(implies.right());
        }
        return;
      }
    } else if (expr instanceof Expr.SpecCall call && bounds.enter(call)) {
      cut(probe.bodyOf(call));
      return;
    }
    searchPart(expr);
  }

  private void cutQuantifier(Expr.Quantifier all, long[] domain, int depth) {
    if (depth == all.variables().size()) {
      cut(all.body());
      return;
    }
    for (long member : domain) {
      probe.bind(all.variables().get(depth), member);
      cutQuantifier(all, domain, depth + 1);
    }
  }

  private void searchPart(Expr part) {
    int shortest = shortest();
    lookaheads = FREE_LOOKAHEADS;
    Deque<Region> pending = new ArrayDeque<>();
    split(part, whole).forEach(pending::push);
    long first = visited;
    while (!pending.isEmpty() && spent + visited - first < budget) {
      split(part, pending.pop()).forEach(pending::push);
    }
    spent += visited - first;
    if (!pending.isEmpty()) {
      complete = false;
      for (int i = 0; i < SAMPLES; i++) {
        sample(part);
      }
    }
    if (best != null && best.length() < shortest) {
      edge = new EdgeFinder(corner, best, region -> !visit(part, region).fails()).find();
    }
  }

  private int shortest() {
    return best == null ? Integer.MAX_VALUE : best.length();
  }

  /** Visits a region, and returns what remains to be searched of it, the most promising last. */
  private List<Region> split(Expr part, Region region) {
    Visit visit = record(part, region);
    Edge unordered = visit.unordered();
    if (unordered != null) {
      return bothOrders(region, unordered);
    }
    if (visit.open().isEmpty()) {
      return List.of();
    }
    // An event that settles one half leaves a single region. The hunt stops where it does not pay.
    if (lookaheads > 0 && spent < budget) {
      for (int event : visit.open()) {
        boolean holdsWithout = holdsThroughout(part, region.without(event));
        if (holdsWithout || holdsThroughout(part, region.with(event))) {
          lookaheads++;
          return List.of(holdsWithout ? region.with(event) : region.without(event));
        }
      }
      lookaheads--;
    }
    int event = visit.open().get(0);
    return List.of(region.without(event), region.with(event));
  }

  private List<Region> bothOrders(Region region, Edge unordered) {
    int end = corner.order.end(unordered.awaited());
    int start = corner.order.start(unordered.waiter());
    return Stream.concat(region.ordering(end, start).stream(), region.ordering(start, end).stream())
        .toList();
  }

  /**
   * Follows one random path of splits. Starts and ends get odds of their own, so that some paths
   * are very lopsided.
   */
  private void sample(Expr part) {
    double startOdds = random.nextDouble();
    double endOdds = random.nextDouble();
    Region region = whole;
    while (true) {
      Visit visit = record(part, region);
      Edge unordered = visit.unordered();
      if (unordered != null) {
        List<Region> orders = bothOrders(region, unordered);
        region = orders.get(random.nextInt(orders.size()));
      } else if (visit.open().isEmpty()) {
        return;
      } else {
        int event = visit.open().get(random.nextInt(visit.open().size()));
        boolean happens =
            random.nextDouble() < (corner.order.event(event).ends() ? endOdds : startOdds);
        region = happens ? region.with(event) : region.without(event);
      }
    }
  }

  /** Visits a region that may hold a shorter counterexample, and keeps its corner if it is one. */
  private Visit record(Expr part, Region region) {
    if (corner.clockRead() || region.length() >= shortest()) {
      return new Visit(false, null, List.of());
    }
    Visit visit = visit(part, region);
    if (visit.fails()) {
      best = region;
    }
    return visit;
  }

  private Visit visit(Expr part, Region region) {
    visited++;
    corner.moveTo(region);
    boolean holds;
    try {
      holds = probe.scalar(part) != 0;
    } catch (SpecException error) {
      // An earlier part that fails may be the guard of this one.
      if (best == null && corner.unordered() == null) {
        throw error;
      }
      holds = true;
    }
    Edge unordered = corner.unordered();
    if (unordered != null || !holds) {
      return new Visit(unordered == null, unordered, List.of());
    }
    List<Integer> open =
        corner.eventsRead().stream()
            .filter(region::isOpen)
            .sorted(
                Comparator.comparing(this::takesRoom)
                    .thenComparing(Comparator.naturalOrder())
                    .reversed())
            .toList();
    return new Visit(
        false, null, open.isEmpty() || bounds.scalar(part).isTrue() ? List.of() : open);
  }

  /**
   * Rules mostly fail when something is added, and the latest such event has waited for the most.
   */
  private boolean takesRoom(int event) {
    Step step = corner.order.step(event);
    return !corner.order.event(event).ends() && step.kind() != ActionKind.SHUTDOWN_NODE;
  }

  private boolean holdsThroughout(Expr part, Region region) {
    visited++;
    corner.moveTo(region);
    return bounds.scalar(part).isTrue();
  }
}
