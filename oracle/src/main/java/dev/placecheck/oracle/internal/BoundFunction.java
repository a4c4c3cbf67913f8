package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.ActionRef;
import dev.placecheck.oracle.NodeRef;
import dev.placecheck.oracle.ResourceRef;
import dev.placecheck.oracle.VmRef;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One call in a spec, bound to its Java method. */
final class BoundFunction {
  private final MethodHandle handle;
  private final boolean takesView;
  private final boolean isShort;
  private final List<Function<Frame, Object>> arguments;
  private final Expr.FunctionCall call;

  BoundFunction(
      Method method,
      MethodHandle handle,
      List<Function<Frame, Object>> arguments,
      Expr.FunctionCall call) {
    int first = method.getParameterCount() - arguments.size();
    this.arguments =
        IntStream.range(0, arguments.size())
            .mapToObj(
                i ->
                    !JavaRecords.areIn(call.arguments().get(i).type())
                        ? arguments.get(i)
                        : arguments
                            .get(i)
                            .andThen(
                                value ->
                                    JavaRecords.as(
                                        method.getGenericParameterTypes()[first + i], value)))
            .toList();
    this.call = call;
    takesView = Functions.takesView(method);
    this.handle = handle;
    isShort = isShort(method);
  }

  /**
   * Returns a handle for all the calls of a method. The JVM compiles each handle anew, so callers
   * share it.
   */
  static MethodHandle handleOf(Method method) {
    try {
      MethodHandle direct = MethodHandles.lookup().unreflect(method);
      MethodHandle generic = direct.asType(direct.type().generic());
      return isShort(method)
          ? generic
          : generic.asSpreader(Object[].class, method.getParameterCount());
    } catch (IllegalAccessException e) {
      throw new BadInputException(
          "the function " + method + " cannot be called\nExport its package.", e);
    }
  }

  /** Calls with a view and one or two arguments, which is nearly all of them, need no array. */
  private static boolean isShort(Method method) {
    return Functions.takesView(method)
        && (method.getParameterCount() == 2 || method.getParameterCount() == 3);
  }

  Object call(Frame frame) {
    Object result;
    try {
      result = invoke(frame);
    } catch (SpecException fromArgument) {
      throw fromArgument;
    } catch (Throwable thrown) {
      boolean explained =
          thrown instanceof IllegalArgumentException || thrown instanceof ArithmeticException;
      throw new SpecException(
          call.span(),
          call.function().name() + " failed: " + (explained ? thrown.getMessage() : thrown),
          null);
    }
    if (result == null) {
      throw returned("null");
    }
    checkResult(result, frame.evaluation.schedule);
    return result;
  }

  /** A made-up reference would otherwise give a verdict on something that does not exist. */
  private void checkResult(Object value, Schedule schedule) {
    if (value instanceof RefSet
        || value instanceof Enum
        || value instanceof Long
        || value instanceof Boolean) {
      return;
    }
    if (value instanceof Optional<?> optional) {
      optional.ifPresent(present -> checkResult(present, schedule));
    } else if (value instanceof Map<?, ?> map) {
      checkResult(new ArrayList<Object>(map.keySet()), schedule);
      checkResult(map.values(), schedule);
    } else if (value instanceof Collection<?> members) {
      for (Object member : members) {
        if (member == null) {
          throw returned("a collection with null in it");
        }
        checkResult(member, schedule);
      }
    } else if (isForeign(value, schedule)) {
      throw returned(value + ", which the case does not have");
    }
  }

  private static boolean isForeign(Object value, Schedule schedule) {
    if (value instanceof NodeRef node) {
      return node.index() < Schedule.NONE || node.index() >= schedule.nodes().size();
    }
    if (value instanceof VmRef vm) {
      return vm.index() < 0 || vm.index() >= schedule.vms().size();
    }
    if (value instanceof ActionRef action) {
      return action.index() < 0 || action.index() >= schedule.steps().size();
    }
    return value instanceof ResourceRef resource && resource.index() >= schedule.resources().size();
  }

  private SpecException returned(String what) {
    return new SpecException(call.span(), call.function().name() + " returned " + what, null);
  }

  private @Nullable Object invoke(Frame frame) throws Throwable {
    Object view = frame.view;
    if (isShort) {
      Object first = arguments.get(0).apply(frame);
      return arguments.size() == 1
          ? (Object) handle.invokeExact(view, first)
          : (Object) handle.invokeExact(view, first, arguments.get(1).apply(frame));
    }
    List<Object> all = new ArrayList<>(takesView ? List.of(view) : List.of());
    arguments.forEach(argument -> all.add(argument.apply(frame)));
    return (Object) handle.invokeExact(all.toArray());
  }
}
