package dev.placecheck.lang.internal;

import static dev.placecheck.lang.internal.tree.Type.Scalar.*;
import static java.util.stream.Collectors.joining;

import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.lang.internal.tree.Type.ListOf;
import dev.placecheck.lang.internal.tree.Type.SetOf;
import dev.placecheck.lang.internal.tree.Variable;
import java.nio.file.Path;
import java.util.List;

/** The functions and parameters that the tests' specs use. */
final class Fixtures {
  static final Path RESOURCES = Path.of("src/test/resources");
  static final SpecSet EMPTY =
      SpecSet.empty(
          List.of(
              function("vmState", VM_STATE, VM),
              function("nodeState", NODE_STATE, NODE),
              function("host", NODE, VM),
              function("hosts", new SetOf(NODE), VM),
              function("hosted", new SetOf(VM), NODE),
              function("running", new SetOf(VM), NODE),
              function("colocated", new SetOf(VM), VM),
              function("cons", INT, VM, RESOURCE),
              function("actions", new SetOf(ACTION), VM),
              function("actions", new SetOf(ACTION), NODE),
              function("kind", ACTION_KIND, ACTION),
              function("weight", INT, new SetOf(VM), RESOURCE),
              function("weight", INT, new SetOf(NODE), RESOURCE),
              function("weight", INT, new ListOf(VM), STRING)));
  static final String HEADER =
      "f(v : vms, n : nodes, r : resources, i : int, vs <: vms, groups <<: nodes, l : list(vms))";
  private static final List<Parameter> PARAMETERS =
      specs(HEADER + " ::= true").all().get(0).parameters();

  private Fixtures() {}

  static SpecSet specs(String text) {
    return EMPTY.extendedWith(List.of(new Source("test.spec", text)));
  }

  static Expr formula(String text) {
    return EMPTY.formula(new Source("formula", text), PARAMETERS);
  }

  /** Returns the tree in prefix notation. */
  static String shape(Expr expr) {
    String head;
    if (expr instanceof Expr.Binary e) {
      head = e.operator().name();
    } else if (expr instanceof Expr.Unary e) {
      head = e.operator().name();
    } else if (expr instanceof Expr.Quantifier e) {
      head = (e.universal() ? "ALL" : "SOME") + e.variables().stream().map(Variable::name).toList();
    } else if (expr instanceof Expr.FunctionCall e) {
      head = e.function().name();
    } else if (expr instanceof Expr.SpecCall e) {
      head = "SPEC " + e.callee().name();
    } else if (expr instanceof Expr.Enumeration || expr instanceof Expr.Comprehension) {
      head =
          (expr.type() instanceof SetOf ? "SET" : "LIST")
              + (expr instanceof Expr.Comprehension e ? "[" + e.variable().name() + "]" : "");
    } else if (expr instanceof Expr.Literal e && e.type() == INT) {
      return Long.toString(e.value());
    } else {
      return expr instanceof Expr.Universe
          ? "EVERY " + Types.element(expr.type())
          : expr.span().text();
    }
    return head + expr.children().stream().map(Fixtures::shape).collect(joining(", ", "(", ")"));
  }

  private static FunctionSignature function(String name, Type result, Type... parameters) {
    return new FunctionSignature(name, List.of(parameters), result);
  }
}
