package dev.placecheck.oracle.internal;

import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.oracle.ActionRef;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.VmRef;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/**
 * An {@link IndexSet} dressed as a Java set, so that sets cross into functions and back without a
 * copy.
 */
final class RefSet<T> extends AbstractSet<T> {
  static final LongFunction<VmRef> VM = index -> new VmRef((int) index);
  static final LongFunction<NodeRef> NODE = index -> new NodeRef((int) index);
  static final LongFunction<ActionRef> ACTION = index -> new ActionRef((int) index);

  final IndexSet indices;
  private final LongFunction<T> element;

  RefSet(IndexSet indices, LongFunction<T> element) {
    this.indices = indices;
    this.element = element;
  }

  /** Keeps some members of a set that a view returned. */
  static <T> Set<T> filter(Set<T> fromView, Predicate<T> keep) {
    RefSet<T> set = (RefSet<T>) fromView;
    long[] kept = new long[set.size()];
    int count = 0;
    for (int c = set.indices.first(); c >= 0; c = set.indices.next(c)) {
      if (keep.test(set.element.apply(set.indices.at(c)))) {
        kept[count++] = set.indices.at(c);
      }
    }
    return new RefSet<>(IndexSet.of(kept, count), set.element);
  }

  /** Joins the sets that a view returns for each of the sources. */
  static <S, T> Set<T> union(
      Set<S> sources, Function<S, Set<T>> fromView, LongFunction<T> element) {
    // Joining large sets one by one would take quadratic time.
    if (sources.size() > Long.SIZE) {
      long[] all =
          sources.stream()
              .flatMapToLong(source -> ((RefSet<T>) fromView.apply(source)).indices.stream())
              .toArray();
      return new RefSet<>(IndexSet.of(all, all.length), element);
    }
    IndexSet union = IndexSet.EMPTY;
    for (S source : sources) {
      union = union.union(((RefSet<T>) fromView.apply(source)).indices);
    }
    return new RefSet<>(union, element);
  }

  @Override
  public int size() {
    return indices.size();
  }

  @Override
  public Iterator<T> iterator() {
    return new Iterator<>() {
      private int cursor = indices.first();

      @Override
      public boolean hasNext() {
        return cursor >= 0;
      }

      @Override
      public T next() {
        if (cursor < 0) {
          throw new NoSuchElementException();
        }
        T next = element.apply(indices.at(cursor));
        cursor = indices.next(cursor);
        return next;
      }
    };
  }
}
