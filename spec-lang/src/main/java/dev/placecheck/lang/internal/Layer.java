package dev.placecheck.lang.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.Headers.Header;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks definitions that are added together, on top of earlier ones.
 *
 * <p>Only types tell whether {@code running(x)} calls a spec, and a call holds its finished callee.
 * So formulas are first checked against outlines of the specs, which shows who calls whom, and
 * those with calls are then built again, callees first.
 */
final class Layer {
  private final Map<String, Spec> earlier;
  private final Map<String, Spec> specs;
  private final Scope scope;
  private final Map<String, List<Header>> headers = new LinkedHashMap<>();
  private final Map<String, List<Expr.SpecCall>> calls = new LinkedHashMap<>();
  private final IdentityHashMap<Header, Definition> withoutCalls = new IdentityHashMap<>();
  private final List<Diagnostic> notices = new ArrayList<>();

  private Layer(Scope base) {
    earlier = base.specs();
    specs = new LinkedHashMap<>(earlier);
    scope = new Scope(base.functions(), specs);
  }

  static Layer check(Scope base, List<Syntax.Declaration> declarations) {
    Layer layer = new Layer(base);
    Mistakes mistakes = new Mistakes();
    declarations.forEach(
        declaration -> mistakes.attempt(() -> layer.declare(Headers.check(declaration))));
    mistakes.throwIfAny();
    layer.headers.keySet().forEach(key -> mistakes.attempt(() -> layer.outline(key)));
    mistakes.throwIfAny();
    layer
        .headers
        .values()
        .forEach(named -> named.forEach(header -> mistakes.attempt(() -> layer.findCalls(header))));
    mistakes.throwIfAny();
    layer.link();
    return layer;
  }

  /** Returns the earlier specs and the new ones. */
  Scope scope() {
    return scope;
  }

  List<Diagnostic> notices() {
    return notices;
  }

  private void declare(Header header) {
    Token name = header.name();
    List<Header> named = headers.computeIfAbsent(Names.key(name.text()), key -> new ArrayList<>());
    for (Header other : named) {
      if (other.coverage().includes(header.coverage()) || header.coverage() == Coverage.BOTH) {
        throw new SpecException(
            name.span(),
            name.quoted() + " is already defined at " + Spans.location(other.name().span()),
            "a name, whatever its letter case, has one definition, or a `discrete` and a `continuous` one");
      }
    }
    named.add(header);
  }

  private void outline(String key) {
    List<Header> named = requireNonNull(headers.get(key));
    Spec spec =
        assemble(
            key,
            header ->
                header.define(
                    null, List.of(), new Expr.Literal(1, Scalar.BOOL, header.syntax().span())));
    for (Header header : named) {
      noteReplacement(header, earlier.get(key));
    }
    requireSameParameters(spec, named.get(named.size() - 1));
    specs.put(key, spec);
  }

  private static void requireSameParameters(Spec spec, Header header) {
    Definition other = header.coverage() == Coverage.DISCRETE ? spec.continuous() : spec.discrete();
    if (other != null
        && !Headers.types(other.parameters()).equals(Headers.types(header.parameters()))) {
      throw new SpecException(
          header.name().span(),
          header.name().quoted()
              + " takes "
              + Types.describe(Headers.types(header.parameters()))
              + " here, but "
              + Types.describe(Headers.types(other.parameters()))
              + " at "
              + Spans.location(other.span()),
          "the discrete and the continuous definition of a name take the same parameters");
    }
  }

  private void noteReplacement(Header header, @Nullable Spec replaced) {
    if (replaced == null) {
      return;
    }
    Coverage had = Coverage.of(replaced);
    if (had.includes(header.coverage()) || header.coverage() == Coverage.BOTH) {
      Coverage lost = had == Coverage.BOTH ? header.coverage() : had;
      Definition old =
          requireNonNull(lost == Coverage.CONTINUOUS ? replaced.continuous() : replaced.discrete());
      notices.add(
          Diagnostic.notice(
              header.name().span(),
              "this replaces the "
                  + lost.word()
                  + " `"
                  + replaced.name()
                  + "` of "
                  + old.span().source().name(),
              null));
    }
  }

  private Spec assemble(String key, Function<Header, Definition> definer) {
    List<Header> named = requireNonNull(headers.get(key));
    Spec spec = earlier.getOrDefault(key, new Spec(named.get(0).name().text(), null, null));
    for (Header header : named) {
      Definition definition = definer.apply(header);
      spec =
          new Spec(
              spec.name(),
              header.coverage().includes(Coverage.DISCRETE) ? definition : spec.discrete(),
              header.coverage().includes(Coverage.CONTINUOUS) ? definition : spec.continuous());
    }
    return spec;
  }

  private void findCalls(Header header) {
    ExprChecker checker = checker(header);
    Definition definition = define(header, checker);
    calls
        .computeIfAbsent(Names.key(header.name().text()), key -> new ArrayList<>())
        .addAll(checker.specCalls());
    if (checker.specCalls().isEmpty()) {
      withoutCalls.put(header, definition);
    }
  }

  private void link() {
    Limits limits = new Limits();
    for (String key : CallOrder.calleesFirst(calls)) {
      Spec spec = assemble(key, this::finished);
      limits.check(spec);
      specs.put(key, spec);
    }
  }

  private Definition finished(Header header) {
    Definition definition = withoutCalls.get(header);
    return definition != null ? definition : define(header, checker(header));
  }

  private ExprChecker checker(Header header) {
    return new ExprChecker(scope, header.coverage(), header.parameters());
  }

  private static Definition define(Header header, ExprChecker checker) {
    Syntax.Declaration syntax = header.syntax();
    Expr requires =
        syntax.requires().isEmpty() ? null : checker.expect(syntax.requires().get(0), Scalar.BOOL);
    List<Definition.Lift> lifts = new ArrayList<>();
    for (Syntax.Lift lift : syntax.lifts()) {
      lifts.add(
          new Definition.Lift(
              checker.expect(lift.node(), Scalar.NODE),
              checker.expect(lift.resource(), Scalar.RESOURCE)));
    }
    return header.define(requires, List.copyOf(lifts), checker.expect(syntax.body(), Scalar.BOOL));
  }
}
