package dev.placecheck.model.internal;

import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * An immutable collection of longs, walked without allocation:
 *
 * <pre>for (int c = values.first(); c >= 0; c = values.next(c)) use(values.at(c));</pre>
 */
public sealed interface Values permits IndexSet, LongList {
  int size();

  boolean contains(long value);

  /** Returns the first cursor, or -1 if there is none. */
  int first();

  /** Returns the cursor after that one, or -1. */
  int next(int cursor);

  long at(int cursor);

  default boolean isEmpty() {
    return first() < 0;
  }

  default long[] toArray() {
    long[] array = new long[size()];
    for (int c = first(), i = 0; c >= 0; c = next(c)) {
      array[i++] = at(c);
    }
    return array;
  }

  default LongStream stream() {
    return Arrays.stream(toArray());
  }
}
