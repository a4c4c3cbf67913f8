package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.model.BadInputException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One call in a spec, bound to its Java method. */
final class BoundFunction {
  private final MethodHandle handle;
  private final boolean takesView;
  private final List<Function<Frame, Object>> arguments;
  private final Expr.FunctionCall call;

  BoundFunction(Method method, List<Function<Frame, Object>> arguments, Expr.FunctionCall call) {
    this.arguments = arguments;
    this.call = call;
    takesView = Functions.takesView(method);
    try {
      MethodHandle direct = MethodHandles.lookup().unreflect(method);
      MethodHandle generic = direct.asType(direct.type().generic());
      handle =
          takesView && isShort()
              ? generic
              : generic.asSpreader(Object[].class, method.getParameterCount());
    } catch (IllegalAccessException e) {
      throw new BadInputException(
          "the function " + method + " cannot be called\nExport its package.", e);
    }
  }

  /** Calls with a view and one or two arguments, which is nearly all of them, need no array. */
  private boolean isShort() {
    return arguments.size() == 1 || arguments.size() == 2;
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
      throw SpecErrors.at(
          call, call.function().name() + " failed: " + (explained ? thrown.getMessage() : thrown));
    }
    if (result == null) {
      throw SpecErrors.at(call, call.function().name() + " returned null");
    }
    return result;
  }

  private @Nullable Object invoke(Frame frame) throws Throwable {
    Object view = frame.view;
    if (takesView && isShort()) {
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
