package dev.placecheck.model.internal;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of longs in ascending order: one word of bits while every member is in 0..63,
 * which covers most tests, and otherwise a sorted array, whose cost does not depend on the
 * cluster's size.
 */
public final class IndexSet implements Values {
  public static final IndexSet EMPTY = new IndexSet(0, null);

  private final long bits;
  private final long @Nullable [] sorted;

  private IndexSet(long bits, long @Nullable [] sorted) {
    this.bits = bits;
    this.sorted = sorted;
  }

  public static IndexSet of(long value) {
    return isSmall(value) ? new IndexSet(1L << value, null) : new IndexSet(0, new long[] {value});
  }

  /** Returns the set of an array's first values, and may reorder the array. */
  public static IndexSet of(long[] values, int count) {
    long bits = 0;
    for (int i = 0; i < count; i++) {
      if (!isSmall(values[i])) {
        return sparse(values, count);
      }
      bits |= 1L << values[i];
    }
    return new IndexSet(bits, null);
  }

  public static IndexSet copyOf(Values values) {
    return values instanceof IndexSet set ? set : of(values.toArray(), values.size());
  }

  /** Returns 0 to {@code count - 1}. */
  public static IndexSet range(int count) {
    return count < Long.SIZE
        ? new IndexSet((1L << count) - 1, null)
        : of(LongStream.range(0, count).toArray(), count);
  }

  private static boolean isSmall(long value) {
    return value >>> 6 == 0;
  }

  private static IndexSet sparse(long[] values, int count) {
    Arrays.sort(values, 0, count);
    int distinct = 1;
    for (int i = 1; i < count; i++) {
      if (values[i] != values[distinct - 1]) {
        values[distinct++] = values[i];
      }
    }
    return new IndexSet(0, Arrays.copyOf(values, distinct));
  }

  public IndexSet with(long value) {
    if (sorted == null && isSmall(value)) {
      return new IndexSet(bits | 1L << value, null);
    }
    long[] members = sorted == null ? toArray() : sorted;
    int position = -1 - Arrays.binarySearch(members, value);
    if (position < 0) {
      return this;
    }
    long[] more = Arrays.copyOf(members, members.length + 1);
    System.arraycopy(members, position, more, position + 1, members.length - position);
    more[position] = value;
    return new IndexSet(0, more);
  }

  public IndexSet without(long value) {
    if (sorted == null) {
      return isSmall(value) ? new IndexSet(bits & ~(1L << value), null) : this;
    }
    int position = Arrays.binarySearch(sorted, value);
    if (position < 0) {
      return this;
    }
    long[] fewer = Arrays.copyOf(sorted, sorted.length - 1);
    System.arraycopy(sorted, position + 1, fewer, position, fewer.length - position);
    return ofAscending(fewer, fewer.length);
  }

  private static IndexSet ofAscending(long[] values, int count) {
    return count == 0 || (isSmall(values[0]) && isSmall(values[count - 1]))
        ? of(values, count)
        : new IndexSet(0, count == values.length ? values : Arrays.copyOf(values, count));
  }

  public IndexSet union(IndexSet other) {
    if (sorted == null && other.sorted == null) {
      return new IndexSet(bits | other.bits, null);
    }
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    long[] both = Arrays.copyOf(toArray(), size() + other.size());
    System.arraycopy(other.toArray(), 0, both, size(), other.size());
    return sparse(both, both.length);
  }

  public IndexSet intersection(IndexSet other) {
    if (sorted == null && other.sorted == null) {
      return new IndexSet(bits & other.bits, null);
    }
    return size() <= other.size() ? filter(other, true) : other.filter(this, true);
  }

  public IndexSet minus(IndexSet other) {
    return sorted == null && other.sorted == null
        ? new IndexSet(bits & ~other.bits, null)
        : filter(other, false);
  }

  public boolean isSubsetOf(IndexSet other) {
    if (sorted == null && other.sorted == null) {
      return (bits & ~other.bits) == 0;
    }
    for (int c = first(); c >= 0; c = next(c)) {
      if (!other.contains(at(c))) {
        return false;
      }
    }
    return true;
  }

  private IndexSet filter(IndexSet other, boolean inOther) {
    long[] kept = new long[size()];
    int count = 0;
    for (int c = first(); c >= 0; c = next(c)) {
      if (other.contains(at(c)) == inOther) {
        kept[count++] = at(c);
      }
    }
    return ofAscending(kept, count);
  }

  @Override
  public int size() {
    return sorted == null ? Long.bitCount(bits) : sorted.length;
  }

  @Override
  public boolean contains(long value) {
    return sorted == null
        ? isSmall(value) && (bits >>> value & 1) != 0
        : Arrays.binarySearch(sorted, value) >= 0;
  }

  @Override
  public int first() {
    return sorted != null ? 0 : lowest(bits);
  }

  @Override
  public int next(int cursor) {
    if (sorted != null) {
      return cursor + 1 < sorted.length ? cursor + 1 : -1;
    }
    return lowest(bits & -2L << cursor);
  }

  private static int lowest(long word) {
    return word == 0 ? -1 : Long.numberOfTrailingZeros(word);
  }

  @Override
  public long at(int cursor) {
    return sorted == null ? cursor : sorted[cursor];
  }

  @Override
  public long[] toArray() {
    return sorted == null ? Values.super.toArray() : sorted.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IndexSet set && bits == set.bits && Arrays.equals(sorted, set.sorted);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(bits) + Arrays.hashCode(sorted);
  }

  @Override
  public String toString() {
    return Arrays.toString(toArray());
  }
}
