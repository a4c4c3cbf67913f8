package dev.placecheck.oracle.internal.execution;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts the sets of actions that hold all that their members wait for, without listing them:
 * unrelated groups multiply, and a group is split on whether one action is done.
 */
final class PrefixCounter {
  private static final int MAX_DEPTH = 500;
  private static final int WORK_PER_STATE = 20;

  private final BitSet[] earlier;
  private final BitSet[] related;
  private final Map<BitSet, BigInteger> known = new HashMap<>();
  private long work;
  private boolean exact = true;

  /** Takes, for each action, all that it waits for; these have lower numbers. */
  PrefixCounter(BitSet[] earlier, long budget) {
    this.earlier = earlier;
    work = Math.min(budget, Long.MAX_VALUE / WORK_PER_STATE) * WORK_PER_STATE;
    related = Arrays.stream(earlier).map(set -> (BitSet) set.clone()).toArray(BitSet[]::new);
    for (int i = 0; i < earlier.length; i++) {
      for (int j = earlier[i].nextSetBit(0); j >= 0; j = earlier[i].nextSetBit(j + 1)) {
        related[j].set(i);
      }
    }
  }

  StateCount count(BitSet actions) {
    BigInteger value = count(actions, 0);
    return new StateCount(value, exact);
  }

  private BigInteger count(BitSet actions, int depth) {
    BigInteger product = BigInteger.ONE;
    BitSet left = (BitSet) actions.clone();
    while (!left.isEmpty()) {
      BitSet group = takeGroup(left);
      BigInteger count = known.get(group);
      if (count == null) {
        count = countGroup((BitSet) group.clone(), depth);
        known.put(group, count);
      }
      product = product.multiply(count);
    }
    return product;
  }

  private BitSet takeGroup(BitSet left) {
    BitSet group = new BitSet();
    BitSet frontier = new BitSet();
    frontier.set(left.nextSetBit(0));
    for (int action = frontier.nextSetBit(0); action >= 0; action = frontier.nextSetBit(0)) {
      group.set(action);
      left.clear(action);
      frontier.or(related[action]);
      frontier.and(left);
    }
    return group;
  }

  private BigInteger countGroup(BitSet group, int depth) {
    // Once the last action is done, the others are often done too or free of one another: always,
    // if all wait by time.
    BigInteger total = BigInteger.ZERO;
    while (!group.isEmpty()) {
      int last = group.length() - 1;
      BitSet others = minus(group, earlier[last], last);
      if (ready(others) < others.cardinality()) {
        break;
      }
      total = total.add(BigInteger.ONE.shiftLeft(others.cardinality()));
      group.clear(last);
    }
    if (group.isEmpty()) {
      return total.add(BigInteger.ONE);
    }
    work -= group.cardinality();
    if (work < 0 || depth > MAX_DEPTH) {
      exact = false;
      return total.add(BigInteger.ONE.shiftLeft(ready(group)));
    }
    int pivot =
        group.stream()
            .boxed()
            .max(Comparator.comparingInt(action -> degree(action, group)))
            .orElseThrow();
    BitSet later = minus(related[pivot], earlier[pivot], pivot);
    return total
        .add(count(minus(group, earlier[pivot], pivot), depth + 1))
        .add(count(minus(group, later, pivot), depth + 1));
  }

  /** Returns how many of the actions wait for none of the others. */
  private int ready(BitSet actions) {
    return (int) actions.stream().filter(action -> !earlier[action].intersects(actions)).count();
  }

  private int degree(int action, BitSet group) {
    BitSet inside = (BitSet) related[action].clone();
    inside.and(group);
    return inside.cardinality();
  }

  private static BitSet minus(BitSet set, BitSet others, int other) {
    BitSet rest = (BitSet) set.clone();
    rest.andNot(others);
    rest.clear(other);
    return rest;
  }
}
