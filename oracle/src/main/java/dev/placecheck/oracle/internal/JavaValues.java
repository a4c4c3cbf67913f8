package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Values;
import dev.placecheck.oracle.ActionRef;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.ResourceRef;
import dev.placecheck.oracle.VmRef;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;

/**
 * Converts between the oracle's values, which are longs and collections of longs, and a Java
 * function's.
 */
final class JavaValues {
  private static final VmState[] VM_STATES = VmState.values();
  private static final NodeState[] NODE_STATES = NodeState.values();
  private static final ActionKind[] ACTION_KINDS = ActionKind.values();

  private static final Map<Class<?>, Type.Scalar> SCALARS =
      Map.ofEntries(
          Map.entry(boolean.class, Type.Scalar.BOOL), Map.entry(Boolean.class, Type.Scalar.BOOL),
          Map.entry(long.class, Type.Scalar.INT), Map.entry(Long.class, Type.Scalar.INT),
          Map.entry(String.class, Type.Scalar.STRING), Map.entry(VmRef.class, Type.Scalar.VM),
          Map.entry(NodeRef.class, Type.Scalar.NODE),
              Map.entry(ResourceRef.class, Type.Scalar.RESOURCE),
          Map.entry(ActionRef.class, Type.Scalar.ACTION),
              Map.entry(VmState.class, Type.Scalar.VM_STATE),
          Map.entry(NodeState.class, Type.Scalar.NODE_STATE),
              Map.entry(ActionKind.class, Type.Scalar.ACTION_KIND));

  /** It also ends the search of a record that holds itself. */
  private static final int DEEPEST_TYPE = 12;

  private JavaValues() {}

  /** Returns the language's type for a Java type, if it has one. */
  static Optional<Type> typeOf(java.lang.reflect.Type java) {
    return domainOf(java, 0).map(Domain::type);
  }

  private static Optional<Domain> domainOf(java.lang.reflect.Type java, int depth) {
    if (depth > DEEPEST_TYPE) {
      return Optional.empty();
    }
    if (java instanceof ParameterizedType generic) {
      java.lang.reflect.Type[] arguments = generic.getActualTypeArguments();
      java.lang.reflect.Type raw = generic.getRawType();
      return domainOf(arguments[arguments.length - 1], depth + 1)
          .filter(inner -> !(inner instanceof Domain.Maybe))
          .map(
              inner ->
                  raw.equals(Set.class) || raw.equals(List.class)
                      ? new Domain.Items(inner, raw.equals(List.class))
                      : raw.equals(Optional.class)
                          ? new Domain.Maybe(inner)
                          : raw.equals(Map.class) && arguments[0].equals(String.class)
                              ? new Domain.Entries(new Domain.Strings(List.of(), false), inner)
                              : null);
    }
    if (!(java instanceof Class<?> plain)) {
      return Optional.empty();
    }
    if (SCALARS.containsKey(plain)
        || !plain.isRecord()
        || !Modifier.isPublic(plain.getModifiers())) {
      return Optional.ofNullable(SCALARS.get(plain)).map(Domain.Whole::new);
    }
    Map<String, Domain> fields = new LinkedHashMap<>();
    for (RecordComponent component : plain.getRecordComponents()) {
      domainOf(component.getGenericType(), depth + 1)
          .ifPresent(field -> fields.put(component.getName(), field));
    }
    return fields.size() == plain.getRecordComponents().length
        ? Optional.of(new Domain.Fields(fields))
        : Optional.empty();
  }

  /** Returns the value of a state or an action kind. */
  static long constant(Type type, String name) {
    Enum<?>[] all =
        type == Type.Scalar.VM_STATE
            ? VM_STATES
            : type == Type.Scalar.NODE_STATE ? NODE_STATES : ACTION_KINDS;
    for (int i = 0; i < all.length; i++) {
      if (all[i].toString().equals(name)) {
        return i;
      }
    }
    throw new IllegalArgumentException("no " + type + " is called " + name);
  }

  /**
   * A record becomes the map of its fields that are not absent; {@link JavaRecords} takes it from
   * there.
   */
  static Object toJava(Type type, long value, Evaluation evaluation) {
    if (type instanceof Type.OptionalOf optional) {
      return value == DataValues.ABSENT
          ? Optional.empty()
          : Optional.of(
              toJava(optional.value(), DataValues.parts(value, evaluation).at(0), evaluation));
    }
    if (type instanceof Type.MapOf || type instanceof Type.RecordOf) {
      return entries(type, DataValues.parts(value, evaluation), evaluation);
    }
    if (!(type instanceof Type.Scalar scalar)) {
      return toJava((Type.Collection) type, (Values) evaluation.interned(value), evaluation);
    }
    return switch (scalar) {
      case BOOL -> value != 0;
      case INT -> value;
      case STRING -> evaluation.interned(value);
      case VM -> new VmRef((int) value);
      case NODE -> new NodeRef((int) value);
      case RESOURCE -> new ResourceRef((int) value);
      case ACTION -> new ActionRef((int) value);
      case VM_STATE -> VM_STATES[(int) value];
      case NODE_STATE -> NODE_STATES[(int) value];
      case ACTION_KIND -> ACTION_KINDS[(int) value];
    };
  }

  private static Map<String, Object> entries(Type type, Values parts, Evaluation evaluation) {
    Map<String, Object> entries = new TreeMap<>();
    if (type instanceof Type.MapOf map) {
      for (int i = 0; i < parts.size(); i += 2) {
        entries.put(
            (String) evaluation.interned(parts.at(i)),
            toJava(map.value(), parts.at(i + 1), evaluation));
      }
    } else {
      ((Type.RecordOf) type)
          .fields()
          .forEach(
              (name, field) ->
                  entries.put(name, toJava(field, parts.at(entries.size()), evaluation)));
      entries.values().removeIf(Optional.empty()::equals);
    }
    return Collections.unmodifiableMap(entries);
  }

  static Collection<?> toJava(Type.Collection type, Values values, Evaluation evaluation) {
    Type elementType = type.element();
    if (values instanceof IndexSet set && elementType == Type.Scalar.VM) {
      return new RefSet<>(set, RefSet.VM);
    }
    if (values instanceof IndexSet set && elementType == Type.Scalar.NODE) {
      return new RefSet<>(set, RefSet.NODE);
    }
    LongFunction<Object> element = value -> toJava(elementType, value, evaluation);
    return values instanceof IndexSet set
        ? new RefSet<>(set, element)
        : values.stream().mapToObj(element).toList();
  }

  @SuppressWarnings("EnumOrdinal") // Ordinals never leave one evaluation.
  static long fromJava(Type type, Object value, Evaluation evaluation) {
    if (type instanceof Type.OptionalOf optional) {
      return ((Optional<?>) value)
          .map(
              present ->
                  DataValues.some(fromJava(optional.value(), present, evaluation), evaluation))
          .orElse(DataValues.ABSENT);
    }
    if (type instanceof Type.MapOf map) {
      return DataValues.map(
          Data.map(value), each -> fromJava(map.value(), each, evaluation), evaluation);
    }
    if (type instanceof Type.RecordOf record) {
      return evaluation.intern(
          LongList.of(
              record.fields().entrySet().stream()
                  .mapToLong(
                      field ->
                          fromJava(
                              field.getValue(),
                              JavaRecords.field(value, field.getKey()),
                              evaluation))
                  .toArray()));
    }
    if (!(type instanceof Type.Scalar scalar)) {
      return evaluation.intern(collectionFromJava((Type.Collection) type, value, evaluation));
    }
    return switch (scalar) {
      case BOOL -> (Boolean) value ? 1 : 0;
      case INT -> (Long) value;
      case STRING -> evaluation.intern(value);
      case VM -> ((VmRef) value).index();
      case NODE -> ((NodeRef) value).index();
      case RESOURCE -> ((ResourceRef) value).index();
      case ACTION -> ((ActionRef) value).index();
      case VM_STATE, NODE_STATE, ACTION_KIND -> ((Enum<?>) value).ordinal();
    };
  }

  static Values collectionFromJava(Type.Collection type, Object value, Evaluation evaluation) {
    if (value instanceof RefSet<?> set) {
      return set.indices;
    }
    long[] members =
        ((Collection<?>) value)
            .stream().mapToLong(member -> fromJava(type.element(), member, evaluation)).toArray();
    return type instanceof Type.SetOf ? IndexSet.of(members, members.length) : LongList.of(members);
  }
}
