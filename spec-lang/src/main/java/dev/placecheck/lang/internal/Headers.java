package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Parameter.Shape;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.lang.internal.tree.Type.ListOf;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import dev.placecheck.lang.internal.tree.Type.SetOf;
import dev.placecheck.lang.internal.tree.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks what stands before {@code ::=}, which is all that a caller needs to know. */
final class Headers {
  static final String FORMS =
      "a parameter is `v : vms`, `n : nodes`, `r : resources`, `nb : int`, `vs <: vms`, `groups <<: nodes` or `order : list(vms)`";

  private Headers() {}

  /** A definition whose formulas are still to be checked. */
  record Header(
      Syntax.Declaration syntax, Coverage coverage, List<Parameter> parameters, DocComment doc) {
    Token name() {
      return syntax.name();
    }

    Definition define(@Nullable Expr requires, List<Definition.Lift> lifts, Expr body) {
      return new Definition(
          name().text(),
          parameters,
          requires,
          lifts,
          body,
          doc.text(),
          doc.version(),
          syntax.span());
    }
  }

  static Header check(Syntax.Declaration syntax) {
    Token name = syntax.name();
    if (Names.COLLECTION_FUNCTIONS.contains(name.text())) {
      throw new SpecException(
          name.span(),
          name.quoted() + " already has a meaning in the language",
          "give the definition another name");
    }
    if (syntax.requires().size() > 1) {
      throw new SpecException(
          syntax.requires().get(1).span(),
          "a definition has one `requires` only",
          "join the conditions with `&`");
    }
    Map<String, Parameter> parameters = new LinkedHashMap<>();
    for (Syntax declared : syntax.parameters()) {
      Parameter parameter = parameter(declared);
      Variable variable = parameter.variable();
      if (parameters.put(variable.name(), parameter) != null) {
        throw new SpecException(
            variable.span(),
            "two parameters are called `" + variable.name() + "`",
            "give each its own name");
      }
    }
    return new Header(
        syntax, coverage(syntax), List.copyOf(parameters.values()), DocComment.read(syntax.doc()));
  }

  static List<Type> types(List<Parameter> parameters) {
    return parameters.stream().map(parameter -> parameter.variable().type()).toList();
  }

  private static Coverage coverage(Syntax.Declaration syntax) {
    Token restriction = syntax.restriction();
    if (!syntax.parameters().isEmpty()) {
      return restriction == null
          ? Coverage.BOTH
          : restriction.is("discrete") ? Coverage.DISCRETE : Coverage.CONTINUOUS;
    }
    String coreRule = "a definition without parameters is a core rule, ";
    if (restriction != null && restriction.is("discrete")) {
      throw new SpecException(
          restriction.span(),
          coreRule + "which is always continuous",
          "remove `discrete`; `$(f)` says f of the final state");
    }
    if (!syntax.requires().isEmpty() || !syntax.lifts().isEmpty()) {
      throw new SpecException(
          syntax.name().span(),
          coreRule + "which has no `requires` or `lifts`",
          "remove the clause, or add the parameters that it speaks of");
    }
    return Coverage.CONTINUOUS;
  }

  private static Parameter parameter(Syntax syntax) {
    if (!(syntax instanceof Syntax.Infix infix
        && infix.operator().is(":", "<:", "<<:")
        && infix.left() instanceof Syntax.Atom name
        && name.token().kind() == Token.Kind.NAME)) {
      throw new SpecException(
          syntax.span(),
          Spans.quote(syntax.span())
              + (syntax instanceof Syntax.Atom ? " has no type" : " is not a parameter"),
          FORMS);
    }
    Shape shape =
        infix.operator().is(":")
            ? Shape.ONE
            : infix.operator().is("<:") ? Shape.SUBSET : Shape.GROUPS;
    Syntax domain = infix.right();
    if (shape == Shape.ONE
        && domain instanceof Syntax.Call call
        && call.name().text().equals("list")
        && call.arguments().size() == 1) {
      shape = Shape.LIST;
      domain = call.arguments().get(0);
    }
    Scalar element = element(domain);
    if (shape != Shape.ONE && element != Scalar.VM && element != Scalar.NODE) {
      throw new SpecException(
          domain.span(), "a parameter can be a collection of `vms` or `nodes` only", FORMS);
    }
    Type type =
        switch (shape) {
          case ONE -> element;
          case SUBSET -> new SetOf(element);
          case GROUPS -> new SetOf(new SetOf(element));
          case LIST -> new ListOf(element);
        };
    return new Parameter(Names.declare(name.token(), type), shape, element);
  }

  private static Scalar element(Syntax domain) {
    String name = domain.span().text();
    Scalar element = name.equals("int") ? Scalar.INT : Names.universe(name);
    if (element == null) {
      throw new SpecException(
          domain.span(),
          Spans.quote(domain.span()) + " is not a type of parameter",
          Suggestions.didYouMean(name, List.of("vms", "nodes", "resources", "int")).orElse(FORMS));
    }
    return element;
  }
}
