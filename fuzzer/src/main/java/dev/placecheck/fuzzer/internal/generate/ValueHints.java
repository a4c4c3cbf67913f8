package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.Range;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.oracle.internal.Rule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What a campaign's formulas say of the values to draw and to change. Thread-safe. */
final class ValueHints {
  /** Larger numbers could overflow, which is for {@link Widener} to rule out. */
  private static final long LARGEST_CONSTANT = 1L << 40;

  private static final long LARGEST_COUNT = 24;

  final List<Long> constants;

  /** The sizes of collections at which a comparison turns. */
  final List<Long> counts;

  /** What a {@code string} with no choices of its own may meet. */
  final List<String> strings;

  final boolean readsResources;

  private final Map<Span, List<String>> names = new ConcurrentHashMap<>();
  private final Map<Rule, Boolean> local = new ConcurrentHashMap<>();

  ValueHints(Subject subject) {
    List<Rule> rules = new ArrayList<>(subject.rules());
    List<Attribute> attributes = subject.space().attributesOf(subject.rules());
    attributes.forEach(
        each -> subject.space().oracle().attributes().legalityOf(each).ifPresent(rules::add));
    for (Rule rule : subject.rules()) {
      subject.space().limit(rule).ifPresent(rules::add);
      subject.assumption(rule).ifPresent(rules::add);
    }
    rules.removeIf(rule -> !subject.hasValues() && !rule.isPlacement());
    List<Comparisons> comparisons =
        rules.stream().map(rule -> new Comparisons(rule, formulas(rule))).toList();
    constants =
        comparisons.stream()
            .flatMap(each -> each.constants().stream())
            .filter(new Range(-LARGEST_CONSTANT, LARGEST_CONSTANT)::contains)
            .distinct()
            .toList();
    counts =
        comparisons.stream()
            .flatMap(each -> each.counts().stream())
            .filter(new Range(3, LARGEST_COUNT)::contains)
            .distinct()
            .toList();
    List<Expr> terms =
        rules.stream().flatMap(rule -> rule.termsOf(formulas(rule)).stream()).toList();
    // A scheduler's limit on resources is most easily met by a case that has none.
    readsResources =
        rules.stream()
            .filter(
                rule ->
                    subject.rules().stream()
                        .noneMatch(own -> subject.space().limit(own).equals(Optional.of(rule))))
            .flatMap(rule -> rule.termsOf(formulas(rule)).stream())
            .anyMatch(term -> term.type() == Type.Scalar.RESOURCE);
    Set<String> met = new LinkedHashSet<>(List.of("a", "b"));
    for (Expr term : terms) {
      if (term instanceof Expr.Text text && text.type() == Type.Scalar.STRING) {
        met.add(text.value());
      }
    }
    for (Domain domain : attributes.stream().flatMap(each -> each.domain().all()).toList()) {
      if (domain instanceof Domain.Strings declared) {
        met.addAll(declared.choices());
      }
    }
    strings = List.copyOf(met);
  }

  private static List<Expr> formulas(Rule rule) {
    return Edits.plus(rule.definition().clauses(), rule.definition().body());
  }

  /** Returns the names of the attributes, fields and parameters that a term of a rule reads. */
  List<String> namesIn(Rule rule, Expr term) {
    return names.computeIfAbsent(
        term.span(),
        unused ->
            rule.termsOf(List.of(term)).stream()
                .flatMap(each -> nameOf(rule, each))
                .distinct()
                .toList());
  }

  private static Stream<String> nameOf(Rule rule, Expr term) {
    if (term instanceof Expr.Reference read) {
      return rule.parameters().stream()
          .filter(each -> each.isData() && each.variable().equals(read.variable()))
          .map(each -> each.variable().name());
    } else if (term instanceof Expr.AttributeRead read) {
      return Stream.of(read.attribute().name());
    }
    return term instanceof Expr.FieldRead read ? Stream.of(read.field()) : Stream.of();
  }

  /**
   * Returns whether an attribute's {@code requires} looks at no VM, node or action but its owner.
   */
  boolean isLocal(Rule legality) {
    return local.computeIfAbsent(
        legality,
        rule ->
            rule.termsOf(formulas(rule)).stream()
                .allMatch(term -> term instanceof Expr.Reference || !isOwner(term.type())));
  }

  private static boolean isOwner(Type type) {
    return type instanceof Type.Collection collection
        ? isOwner(collection.element())
        : type == Type.Scalar.VM || type == Type.Scalar.NODE || type == Type.Scalar.ACTION;
  }
}
