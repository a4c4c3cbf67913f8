package dev.placecheck.oracle.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Values;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns {@link Data} into the oracle's longs. An optional is {@link #ABSENT} or stands for a list
 * of its one value, a record for the list of its fields in the order of their names, and a map for
 * that of its keys and values in turn. So equal values get equal longs.
 */
final class DataValues {
  static final long ABSENT = -1;

  private DataValues() {}

  /** Converts a value of that type; null stands for one that is left out. */
  static long of(Type type, @Nullable Object value, Evaluation evaluation) {
    if (type instanceof Type.OptionalOf optional) {
      return value == null ? ABSENT : some(of(optional.value(), value, evaluation), evaluation);
    }
    if (type instanceof Type.Collection collection) {
      List<?> given = value == null ? List.of() : Data.list(value);
      long[] items = new long[given.size()];
      for (int i = 0; i < items.length; i++) {
        items[i] = of(collection.element(), given.get(i), evaluation);
      }
      return evaluation.intern(
          type instanceof Type.SetOf ? IndexSet.of(items, items.length) : LongList.of(items));
    }
    if (type instanceof Type.MapOf map) {
      return map(
          value == null ? Data.NONE : Data.map(value),
          each -> of(map.value(), each, evaluation),
          evaluation);
    }
    if (type instanceof Type.RecordOf record) {
      Map<String, Object> fields = Data.map(requireNonNull(value));
      long[] parts = new long[record.fields().size()];
      int next = 0;
      for (Map.Entry<String, Type> field : record.fields().entrySet()) {
        parts[next++] = of(field.getValue(), fields.get(field.getKey()), evaluation);
      }
      return evaluation.intern(LongList.of(parts));
    }
    return JavaValues.fromJava(type, requireNonNull(value), evaluation);
  }

  static long some(long value, Evaluation evaluation) {
    return evaluation.intern(LongList.of(value));
  }

  static long map(Map<String, ?> entries, ToLongFunction<Object> value, Evaluation evaluation) {
    Map<Long, Long> byKey = new TreeMap<>();
    entries.forEach((key, each) -> byKey.put(evaluation.intern(key), value.applyAsLong(each)));
    long[] parts = new long[2 * byKey.size()];
    int next = 0;
    for (Map.Entry<Long, Long> entry : byKey.entrySet()) {
      parts[next++] = entry.getKey();
      parts[next++] = entry.getValue();
    }
    return evaluation.intern(LongList.of(parts));
  }

  /** Returns the list that an optional, a record or a map stands for. */
  static Values parts(long handle, Evaluation evaluation) {
    return (Values) evaluation.interned(handle);
  }
}
