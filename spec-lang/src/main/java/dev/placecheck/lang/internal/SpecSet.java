package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checked specs, built in layers: the catalogue, then a user's own. Immutable. */
public final class SpecSet {
  private final Scope scope;
  private final List<Diagnostic> notices;
  private final List<String> fitted;

  private SpecSet(Scope scope, List<Diagnostic> notices, List<String> fitted) {
    this.fitted = fitted;
    this.scope = scope;
    this.notices = notices;
  }

  /** Returns a set with no spec, whose future specs may call those functions. */
  public static SpecSet empty(List<FunctionSignature> functions) {
    return new SpecSet(Scope.of(List.copyOf(functions)), List.of(), List.of());
  }

  /**
   * Adds a layer, whose definitions may call one another in any order. One that has the name of an
   * earlier layer's replaces it for the restrictions that it covers, except in earlier calls.
   *
   * @throws SpecException with at most one mistake for each definition
   */
  public SpecSet extendedWith(List<Source> sources) {
    Layer layer = Layer.check(scope, sources);
    return new SpecSet(
        layer.scope(),
        Stream.concat(notices.stream(), layer.notices().stream()).toList(),
        Stream.concat(fitted.stream(), layer.fitted().stream()).distinct().toList());
  }

  /** Looks a spec up, in any letter case. */
  public Optional<Spec> find(String name) {
    return Optional.ofNullable(scope.spec(name)).filter(spec -> !spec.any().helper());
  }

  /** Returns the specs in the order in which their names were first defined. */
  public List<Spec> all() {
    return scope.specs().values().stream().filter(spec -> !spec.any().helper()).toList();
  }

  /** Returns the definitions that are only for others to call. */
  public List<Spec> helpers() {
    return scope.specs().values().stream().filter(spec -> spec.any().helper()).toList();
  }

  /**
   * Returns the attributes in force. A rule of an earlier layer may still read one that was
   * replaced.
   */
  public List<Attribute> attributes() {
    return List.copyOf(scope.attributes().values());
  }

  /** Returns which values of an attribute are legal, as a formula over its owner. */
  public Optional<Definition> legalityOf(Attribute attribute) {
    return Optional.ofNullable(scope.legality().get(attribute));
  }

  public List<FunctionSignature> functions() {
    return scope.functions();
  }

  /** Returns whether a definition took the place of an earlier layer's. */
  public boolean replaces(Definition definition) {
    Span span = definition.span();
    return notices.stream()
        .map(Diagnostic::span)
        .anyMatch(
            name ->
                name.source().equals(span.source())
                    && span.start() <= name.start()
                    && name.start() < span.end());
  }

  /**
   * Returns a notice for each definition that replaced another, and a warning for each fitted one.
   */
  public List<Diagnostic> notices() {
    return notices;
  }

  /** Returns the names of the specs that were fitted to a scheduler. */
  public List<String> fitted() {
    return fitted;
  }

  /**
   * Checks a formula that stands alone. It may call the specs that have both restrictions.
   *
   * @throws SpecException if the text is not a formula over those parameters
   */
  public Expr formula(Source text, List<Parameter> parameters) {
    Expr formula =
        new ExprChecker(scope, Coverage.BOTH, parameters)
            .expect(SyntaxReader.formula(text), Scalar.BOOL);
    new Limits().check(formula);
    return formula;
  }
}
