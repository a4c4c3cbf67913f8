package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Values;
import dev.placecheck.oracle.ActionRef;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.ResourceRef;
import dev.placecheck.oracle.VmRef;
import java.lang.reflect.ParameterizedType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

  private JavaValues() {}

  /** Returns the language's type for a Java type, if it has one. */
  static Optional<Type> typeOf(java.lang.reflect.Type java) {
    if (java instanceof ParameterizedType generic) {
      Optional<Type> element = typeOf(generic.getActualTypeArguments()[0]);
      if (generic.getRawType().equals(Set.class)) {
        return element.map(Type.SetOf::new);
      }
      return generic.getRawType().equals(List.class)
          ? element.map(Type.ListOf::new)
          : Optional.empty();
    }
    return java instanceof Class<?> plain
        ? Optional.ofNullable(SCALARS.get(plain))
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

  static Object toJava(Type type, long value, Evaluation evaluation) {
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

  static Collection<?> toJava(Type.Collection type, Values values, Evaluation evaluation) {
    Type elementType = type.element();
    LongFunction<Object> element = value -> toJava(elementType, value, evaluation);
    return values instanceof IndexSet set
        ? new RefSet<>(set, element)
        : values.stream().mapToObj(element).toList();
  }

  @SuppressWarnings("EnumOrdinal") // Ordinals never leave one evaluation.
  static long fromJava(Type type, Object value, Evaluation evaluation) {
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
