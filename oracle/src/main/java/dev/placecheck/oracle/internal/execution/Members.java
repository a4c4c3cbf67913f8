package dev.placecheck.oracle.internal.execution;

import dev.placecheck.model.internal.IndexSet;
import java.util.function.IntFunction;
import java.util.function.LongFunction;

/** What a set holds in all states of a region, and what it may hold in some. */
record Members(IndexSet surely, IndexSet possibly) {
  static final Members NONE = of(IndexSet.EMPTY);

  static Members of(IndexSet members) {
    return new Members(members, members);
  }

  Interval has(long member) {
    return Interval.truth(surely.contains(member), !possibly.contains(member));
  }

  /** Adds a member in the states where a condition holds. */
  Members with(long member, Interval condition) {
    return new Members(
        condition.isTrue() ? surely.with(member) : surely,
        condition.isFalse() ? possibly : possibly.with(member));
  }

  Members union(Members other) {
    return new Members(surely.union(other.surely), possibly.union(other.possibly));
  }

  Members intersection(Members other) {
    return new Members(surely.intersection(other.surely), possibly.intersection(other.possibly));
  }

  Members minus(Members other) {
    return new Members(surely.minus(other.possibly), possibly.minus(other.surely));
  }

  Interval subsetOf(Members other) {
    return Interval.truth(possibly.isSubsetOf(other.surely), !surely.isSubsetOf(other.possibly));
  }

  /** Returns the union of a set for each member. */
  Members flatMap(IntFunction<Members> image) {
    Members all = NONE;
    for (long member : possibly.toArray()) {
      Members part = image.apply((int) member);
      all = all.union(surely.contains(member) ? part : new Members(IndexSet.EMPTY, part.possibly));
    }
    return all;
  }

  /** Returns the total of a number for each member. */
  Interval sum(LongFunction<Interval> term) {
    Interval total = Interval.of(0);
    for (long member : possibly.toArray()) {
      Interval part = term.apply(member);
      total = total.combine(surely.contains(member) ? part : part.including(0), Math::addExact);
    }
    return total;
  }
}
