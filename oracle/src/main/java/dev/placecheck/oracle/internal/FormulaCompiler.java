package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Expr.BinaryOperator;
import dev.placecheck.lang.internal.tree.Expr.UnaryOperator;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.lang.internal.tree.Variable;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Values;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Turns typed trees into closures over slots. No spec calls itself, so every variable of a rule and
 * of the specs that it calls has one fixed slot, and a call needs no frame of its own.
 */
final class FormulaCompiler {
  private final Functions functions;
  private final Restriction restriction;
  private final Map<Variable, Slot> slots = new HashMap<>();
  private final IdentityHashMap<Expr, Code.Condition> conditions = new IdentityHashMap<>();

  private final IdentityHashMap<Expr, Code.Scalar> bodies = new IdentityHashMap<>();

  FormulaCompiler(Functions functions, Restriction restriction) {
    this.functions = functions;
    // A placement rule calls only what has no restriction.
    this.restriction = restriction == Restriction.PLACEMENT ? Restriction.CONTINUOUS : restriction;
  }

  /** Makes a part of a formula constant in all that is compiled afterwards. */
  void force(Expr part, boolean value) {
    conditions.put(part, frame -> value);
  }

  int slotCount() {
    return slots.size();
  }

  Slot slot(Variable variable) {
    Slot slot = slots.get(variable);
    if (slot == null) {
      slot = new Slot(slots.size(), variable.type() instanceof Type.Collection);
      slots.put(variable, slot);
    }
    return slot;
  }

  Code.Condition condition(Expr expr) {
    Code.Condition code = conditions.get(expr);
    if (code == null) {
      code = compileCondition(expr);
      conditions.put(expr, code);
    }
    return code;
  }

  private Code.Condition compileCondition(Expr expr) {
    if (expr instanceof Expr.Quantifier e) {
      return Loops.quantifier(
          e,
          e.variables().stream().map(this::slot).toList(),
          collection(e.domain()),
          condition(e.body()));
    }
    if (expr instanceof Expr.Unary e && e.operator() == UnaryOperator.NOT) {
      Code.Condition operand = condition(e.operand());
      return frame -> !operand.test(frame);
    }
    if (expr instanceof Expr.Binary e && e.operator() != BinaryOperator.INDEX) {
      return binaryCondition(e);
    }
    Code.Scalar value = plainScalar(expr);
    return frame -> value.eval(frame) != 0;
  }

  private Code.Condition binaryCondition(Expr.Binary e) {
    return switch (e.operator()) {
      case AND, OR, IMPLIES, IFF ->
          Operators.connective(e.operator(), condition(e.left()), condition(e.right()));
      case MEMBER -> {
        Code.Scalar member = scalar(e.left());
        Code.Collection members = collection(e.right());
        yield frame -> {
          long value = member.eval(frame);
          return members.eval(frame).contains(value);
        };
      }
      default ->
          e.left().type() instanceof Type.Collection
              ? Operators.collectionComparison(
                  e.operator(), collection(e.left()), collection(e.right()))
              : Operators.comparison(e.operator(), scalar(e.left()), scalar(e.right()));
    };
  }

  private Code.Scalar specCall(Expr.SpecCall call) {
    Function<Frame, long[]> enter = arguments(call);
    Code.Scalar body = bodies.get(Oracle.definitionOf(call.callee(), restriction).body());
    if (body == null) {
      Expr formula = Oracle.definitionOf(call.callee(), restriction).body();
      body = scalar(formula);
      bodies.put(formula, body);
    }
    Code.Scalar compiled = body;
    return frame -> frame.evaluation.call(compiled, enter.apply(frame), frame);
  }

  /** Returns code that gives the callee's parameters the call's arguments. */
  Consumer<Frame> entry(Expr.SpecCall call) {
    Function<Frame, long[]> enter = arguments(call);
    return frame -> {
      long[] unused = enter.apply(frame);
    };
  }

  private Function<Frame, long[]> arguments(Expr.SpecCall call) {
    List<Slot> parameters =
        Oracle.definitionOf(call.callee(), restriction).parameters().stream()
            .map(parameter -> slot(parameter.variable()))
            .toList();
    List<Code.Scalar> arguments = call.arguments().stream().map(this::scalar).toList();
    return frame -> {
      frame.evaluation.spend(1, call);
      // An argument may itself call this spec, so none is stored before all are known.
      long[] values = new long[arguments.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = arguments.get(i).eval(frame);
      }
      for (int i = 0; i < values.length; i++) {
        parameters.get(i).bind(frame, values[i]);
      }
      return values;
    };
  }

  /** Compiles any expression to a long: a truth value is 0 or 1, and a collection is interned. */
  Code.Scalar scalar(Expr expr) {
    if (expr.type() == Type.Scalar.BOOL) {
      Code.Condition condition = condition(expr);
      return frame -> condition.test(frame) ? 1 : 0;
    }
    if (expr.type() instanceof Type.Collection) {
      Code.Collection collection = collection(expr);
      return frame -> frame.evaluation.intern(collection.eval(frame));
    }
    return plainScalar(expr);
  }

  private Code.Scalar plainScalar(Expr expr) {
    if (isConstant(expr)) {
      long value = constantValue(expr);
      return frame -> value;
    }
    if (expr instanceof Expr.Text e) {
      return e.type() == Type.Scalar.RESOURCE
          ? frame -> frame.evaluation.resource(e.value())
          : frame -> frame.evaluation.intern(e.value());
    }
    if (expr instanceof Expr.Reference e) {
      int slot = slot(e.variable()).index();
      return frame -> frame.scalars[slot];
    }
    if (expr instanceof Expr.FunctionCall e) {
      BoundFunction function = bind(e);
      Type type = e.type();
      return frame -> JavaValues.fromJava(type, function.call(frame), frame.evaluation);
    }
    if (expr instanceof Expr.Unary e) {
      return unaryScalar(e);
    }
    if (expr instanceof Expr.SpecCall e) {
      return specCall(e);
    }
    if (expr instanceof Expr.AttributeRead e) {
      Code.Scalar owner = e.arguments().isEmpty() ? frame -> 0 : scalar(e.arguments().get(0));
      return frame -> frame.evaluation.attribute(e, owner.eval(frame));
    }
    if (expr instanceof Expr.FieldRead e) {
      return DataOperators.field(e, scalar(e.record()));
    }
    if (expr instanceof Expr.Conditional e) {
      Code.Condition test = condition(e.condition());
      Code.Scalar then = scalar(e.then());
      Code.Scalar otherwise = scalar(e.otherwise());
      return frame -> test.test(frame) ? then.eval(frame) : otherwise.eval(frame);
    }
    Expr.Binary e = (Expr.Binary) expr;
    if (e.operator() == BinaryOperator.LOOKUP) {
      return DataOperators.lookUp(scalar(e.left()), scalar(e.right()));
    }
    return e.operator() == BinaryOperator.INDEX
        ? Operators.index(e, collection(e.left()), scalar(e.right()))
        : Operators.arithmetic(e, e.operator(), scalar(e.left()), scalar(e.right()));
  }

  static boolean isConstant(Expr expr) {
    return expr instanceof Expr.Literal
        || expr instanceof Expr.Constant
        || expr instanceof Expr.None;
  }

  private static long constantValue(Expr expr) {
    if (expr instanceof Expr.Constant e) {
      return JavaValues.constant(e.type(), e.name());
    }
    return expr instanceof Expr.Literal e ? e.value() : Schedule.NONE;
  }

  private Code.Scalar unaryScalar(Expr.Unary e) {
    return switch (e.operator()) {
      case NEGATE ->
          Operators.arithmetic(e, BinaryOperator.SUBTRACT, frame -> 0, scalar(e.operand()));
      case SUM -> Operators.sum(e, collection(e.operand()));
      case MIN, MAX -> DataOperators.extreme(e, collection(e.operand()));
      case VALUE -> DataOperators.value(e, scalar(e.operand()));
      case HAS -> {
        Code.Scalar optional = scalar(e.operand());
        yield frame -> optional.eval(frame) == DataValues.ABSENT ? 0 : 1;
      }
      case SOME -> {
        Code.Scalar value = scalar(e.operand());
        yield frame -> DataValues.some(value.eval(frame), frame.evaluation);
      }
      case CARD -> {
        Code.Collection operand = collection(e.operand());
        yield frame -> operand.eval(frame).size();
      }
      default -> {
        Code.Scalar operand = scalar(e.operand());
        yield frame -> {
          StateView present = travel(e, frame);
          long value = operand.eval(frame);
          frame.view = present;
          return value;
        };
      }
    };
  }

  /** Moves the frame to the initial or final state, and returns the view to come back to. */
  private static StateView travel(Expr.Unary e, Frame frame) {
    StateView present = frame.view;
    frame.view =
        e.operator() == UnaryOperator.INITIALLY
            ? frame.evaluation.initialView()
            : frame.evaluation.finalView();
    return present;
  }

  Code.Collection collection(Expr expr) {
    Type.Collection type = (Type.Collection) expr.type();
    if (expr instanceof Expr.Reference e) {
      int slot = slot(e.variable()).index();
      return frame -> frame.collections[slot];
    }
    if (expr instanceof Expr.Universe) {
      Type.Scalar element = (Type.Scalar) type.element();
      return frame -> frame.evaluation.universe(element);
    }
    if (expr instanceof Expr.Enumeration e) {
      return enumeration(e);
    }
    if (expr instanceof Expr.Comprehension e) {
      Expr filter = e.condition();
      return Loops.comprehension(
          e,
          slot(e.variable()),
          collection(e.domain()),
          filter == null ? frame -> true : condition(filter),
          scalar(e.term()));
    }
    if (expr instanceof Expr.FunctionCall e) {
      BoundFunction function = bind(e);
      return frame -> JavaValues.collectionFromJava(type, function.call(frame), frame.evaluation);
    }
    if (expr instanceof Expr.Unary e && e.operator() != UnaryOperator.VALUE) {
      return unaryCollection(e);
    }
    if (expr instanceof Expr.Binary e && e.operator() != BinaryOperator.INDEX) {
      return Operators.setOperation(e.operator(), collection(e.left()), collection(e.right()));
    }
    Code.Scalar handle = plainScalar(expr);
    return frame -> (Values) frame.evaluation.interned(handle.eval(frame));
  }

  private Code.Collection enumeration(Expr.Enumeration e) {
    boolean isSet = e.type() instanceof Type.SetOf;
    if (e.elements().stream().allMatch(FormulaCompiler::isConstant)) {
      LongList members =
          LongList.of(e.elements().stream().mapToLong(FormulaCompiler::constantValue).toArray());
      Values constant = isSet ? IndexSet.copyOf(members) : members;
      return frame -> constant;
    }
    return Loops.enumeration(isSet, e.elements().stream().map(this::scalar).toList());
  }

  private Code.Collection unaryCollection(Expr.Unary e) {
    if (e.operator() == UnaryOperator.KEYS) {
      return DataOperators.keys(scalar(e.operand()));
    }
    Code.Collection operand = collection(e.operand());
    if (e.operator() == UnaryOperator.RANGE) {
      return frame -> IndexSet.range(operand.eval(frame).size());
    }
    return frame -> {
      StateView present = travel(e, frame);
      Values value = operand.eval(frame);
      frame.view = present;
      return value;
    };
  }

  private BoundFunction bind(Expr.FunctionCall call) {
    Method method = functions.method(call.function());
    return new BoundFunction(
        method,
        functions.handle(method),
        call.arguments().stream().map(this::javaValue).toList(),
        call);
  }

  /** Compiles an expression to the value that a Java function would get. */
  Function<Frame, Object> javaValue(Expr expr) {
    if (expr.type() instanceof Type.Collection type) {
      Code.Collection values = collection(expr);
      return frame -> JavaValues.toJava(type, values.eval(frame), frame.evaluation);
    }
    Code.Scalar value = scalar(expr);
    Type type = expr.type();
    return frame -> JavaValues.toJava(type, value.eval(frame), frame.evaluation);
  }
}
