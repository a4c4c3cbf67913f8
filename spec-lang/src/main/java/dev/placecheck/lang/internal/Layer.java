package dev.placecheck.lang.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.Headers.Header;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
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
  private final List<String> fitted = new ArrayList<>();

  private Layer(Scope base, List<Source> sources) {
    earlier = new HashMap<>(base.specs());
    scope = base.forLayer(sources);
    specs = scope.specs();
  }

  static Layer check(Scope base, List<Source> sources) {
    List<Syntax.Item> items = SyntaxReader.definitions(sources);
    Layer layer = new Layer(base, sources);
    Scope scope = layer.scope;
    Mistakes mistakes = new Mistakes();
    TypeNames types = new TypeNames(scope.types());
    each(items, Syntax.TypeDeclaration.class, mistakes, types::declare);
    each(
        items,
        Syntax.TypeDeclaration.class,
        mistakes,
        type -> scope.noteRecords(types.named(type.name())));
    mistakes.throwIfAny();
    IdentityHashMap<Syntax.AttributeDeclaration, Attribute> attributes = new IdentityHashMap<>();
    each(
        items,
        Syntax.AttributeDeclaration.class,
        mistakes,
        each -> attributes.put(each, AttributeChecker.declare(each, types, scope)));
    each(
        items,
        Syntax.Declaration.class,
        mistakes,
        each -> layer.declare(Headers.check(each, types, scope::noteRecords)));
    mistakes.throwIfAny();
    layer.headers.keySet().forEach(key -> mistakes.attempt(() -> layer.outline(key)));
    mistakes.throwIfAny();
    layer
        .headers
        .values()
        .forEach(named -> named.forEach(header -> mistakes.attempt(() -> layer.findCalls(header))));
    mistakes.throwIfAny();
    layer.link();
    each(
        items,
        Syntax.AttributeDeclaration.class,
        mistakes,
        each -> AttributeChecker.checkLegality(each, requireNonNull(attributes.get(each)), scope));
    mistakes.throwIfAny();
    return layer;
  }

  private static <T> void each(
      List<Syntax.Item> items, Class<T> kind, Mistakes mistakes, Consumer<T> step) {
    items.stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .forEach(item -> mistakes.attempt(() -> step.accept(item)));
  }

  /** Returns the earlier specs and the new ones. */
  Scope scope() {
    return scope;
  }

  List<Diagnostic> notices() {
    return notices;
  }

  List<String> fitted() {
    return fitted;
  }

  private void declare(Header header) {
    Token name = header.name();
    List<Header> named = headers.computeIfAbsent(Names.key(name.text()), key -> new ArrayList<>());
    for (Header other : named) {
      if (other.coverage().overlaps(header.coverage()) || other.isHelper() != header.isHelper()) {
        throw new SpecException(
            name.span(),
            name.quoted() + " is already defined at " + Spans.location(other.name().span()),
            "a name, whatever its letter case, has one definition, or a `discrete` and a `continuous` one");
      }
    }
    named.add(header);
    Span doc = header.syntax().doc();
    if (doc != null && doc.text().contains(DocComment.FITTED)) {
      fitted.add(name.text());
      notices.add(
          Diagnostic.warning(
              name.span(),
              name.quoted() + " was fitted to a scheduler, and says what that does, right or wrong",
              "a clean run with it shows no fix; if the scheduler is right, remove `@fitted`"));
    }
  }

  private void outline(String key) {
    List<Header> named = requireNonNull(headers.get(key));
    // Neither of these is a further restriction of the other, so the user's simply takes the name.
    Spec old = earlier.get(key);
    if (old != null
        && (old.any().helper()
            || named.get(0).isHelper()
            || (Coverage.of(old) == Coverage.PLACEMENT
                && named.stream().noneMatch(header -> header.coverage() == Coverage.PLACEMENT)))) {
      if (!old.any().helper() && Coverage.of(old) != Coverage.PLACEMENT) {
        throw new SpecException(
            named.get(0).name().span(),
            named.get(0).name().quoted()
                + " is a constraint of "
                + old.any().span().source().name(),
            "give a function or a helper another name");
      }
      earlier.remove(key);
    }
    Spec spec =
        assemble(
            key,
            header ->
                header.define(
                    null, List.of(), new Expr.Literal(1, header.result(), header.syntax().span())));
    for (Header header : named) {
      noteReplacement(header, earlier.get(key));
    }
    requireSameParameters(spec, named.get(named.size() - 1));
    specs.put(key, spec);
  }

  private static void requireSameParameters(Spec spec, Header header) {
    Definition other =
        Stream.of(spec.discrete(), spec.continuous(), spec.placement())
            .filter(Objects::nonNull)
            .filter(
                each ->
                    !Headers.types(each.parameters()).equals(Headers.types(header.parameters())))
            .findFirst()
            .orElse(null);
    if (other != null) {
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
    if (header.coverage() == Coverage.PLACEMENT
        ? replaced.placement() != null
        : had.overlaps(header.coverage())) {
      Coverage lost =
          had == Coverage.BOTH || header.coverage() == Coverage.PLACEMENT ? header.coverage() : had;
      Definition old =
          requireNonNull(
              lost == Coverage.PLACEMENT
                  ? replaced.placement()
                  : lost == Coverage.CONTINUOUS ? replaced.continuous() : replaced.discrete());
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
              header.coverage().includes(Coverage.CONTINUOUS) ? definition : spec.continuous(),
              header.coverage() == Coverage.PLACEMENT ? definition : spec.placement());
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
    return new ExprChecker(scope, header.coverage(), header.allParameters());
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
    return header.define(
        requires, List.copyOf(lifts), checker.expect(syntax.body(), header.result()));
  }
}
