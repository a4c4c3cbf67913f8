package dev.placecheck.model.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable list of longs. */
public final class LongList implements Values {
  public static final LongList EMPTY = new LongList(new long[0]);

  private final long[] values;

  private LongList(long[] values) {
    this.values = values;
  }

  /** Takes over the array, which the caller must not change again. */
  public static LongList of(long... values) {
    return new LongList(values);
  }

  public LongList with(int position, long value) {
    long[] copy = values.clone();
    copy[position] = value;
    return new LongList(copy);
  }

  public LongList plus(long value) {
    long[] copy = Arrays.copyOf(values, values.length + 1);
    copy[values.length] = value;
    return new LongList(copy);
  }

  public LongList withoutPosition(int position) {
    long[] copy = Arrays.copyOf(values, values.length - 1);
    System.arraycopy(values, position + 1, copy, position, copy.length - position);
    return new LongList(copy);
  }

  public int indexOf(long value) {
    for (int i = 0; i < values.length; i++) {
      if (values[i] == value) {
        return i;
      }
    }
    return -1;
  }

  @Override
  public int size() {
    return values.length;
  }

  @Override
  public boolean contains(long value) {
    return indexOf(value) >= 0;
  }

  @Override
  public int first() {
    return next(-1);
  }

  @Override
  public int next(int cursor) {
    return cursor + 1 < values.length ? cursor + 1 : -1;
  }

  @Override
  public long at(int position) {
    return values[position];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LongList list && Arrays.equals(values, list.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}
