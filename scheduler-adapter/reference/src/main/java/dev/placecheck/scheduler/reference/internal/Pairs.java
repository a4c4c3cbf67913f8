package dev.placecheck.scheduler.reference.internal;

import dev.placecheck.model.Constraint;
import java.util.List;
import java.util.function.BiConsumer;

/** Visits unordered pairs. */
public final class Pairs {
  private Pairs() {}

  public static <T> void of(List<T> items, BiConsumer<T, T> visitor) {
    for (int i = 0; i < items.size(); i++) {
      for (int j = i + 1; j < items.size(); j++) {
        visitor.accept(items.get(i), items.get(j));
      }
    }
  }

  /**
   * Visits the pairs of slices that the constraint covers and whose VMs are in different groups.
   */
  public static void ofSlices(
      Reconfiguration plan,
      Constraint constraint,
      List<List<String>> groups,
      BiConsumer<Slice, Slice> visitor) {
    of(
        groups.stream().map(group -> plan.slices(group, constraint)).toList(),
        (ones, others) -> ones.forEach(one -> others.forEach(other -> visitor.accept(one, other))));
  }
}
