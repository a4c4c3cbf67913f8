package dev.placecheck.fuzzer.internal.fit;

import dev.placecheck.lang.internal.SpecWords;
import dev.placecheck.lang.internal.tree.Definition;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Expr.BinaryOperator;
import dev.placecheck.lang.internal.tree.Expr.UnaryOperator;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import dev.placecheck.lang.internal.tree.Type.SetOf;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the small edits of some definitions. The type checker is left to refuse the senseless. */
final class Rewrites {
  private static final int WORD = 10;
  private static final int SHAPE = 20;
  private static final int PHRASE = 30;
  private static final Pattern SIGN = Pattern.compile("[^\\s()]+");
  private static final Pattern NAME = Pattern.compile("[^\\s(]+");
  private static final List<List<String>> ALIKE_SIGNS =
      List.of(
          Phrases.COMPARISONS,
          List.of("&", "|", "-->", "<-->"),
          List.of("+", "-", "*", "/"),
          List.of("/\\", "\\/", "-"),
          List.of("<:", "=", "/<:"),
          List.of(":", "/:"));

  private final List<Rewrite> found = new ArrayList<>();
  private final Map<List<String>, List<Span>> renamings = new LinkedHashMap<>();

  private Rewrite.@Nullable Site site;

  private Rewrites() {}

  /** Returns them with the smallest first. */
  static List<Rewrite> of(List<Definition> definitions, Lexicon lexicon) {
    Rewrites all = new Rewrites();
    for (Definition definition : definitions) {
      all.visit(
          definition.body(),
          new Phrases(
              lexicon,
              definition.allParameters().stream()
                  .map(parameter -> Term.of(parameter.variable()))
                  .toList()),
          true);
    }
    all.renamings.forEach(
        (names, places) ->
            all.found.add(
                new Rewrite(
                    places.stream()
                        .distinct()
                        .sorted(Comparator.comparingInt(Span::start))
                        .toList(),
                    names.get(1),
                    WORD + 1,
                    null)));
    return all.found.stream().sorted(Comparator.comparingInt(Rewrite::size)).toList();
  }

  /** A whole formula is a body or a condition, which is where a guard is worth trying. */
  private void visit(Expr expr, Phrases phrases, boolean whole) {
    site = new Rewrite.Site(expr.span(), phrases);
    changeWords(expr, phrases);
    changeShape(expr);
    usePhrases(expr, phrases, whole);
    if (expr instanceof Expr.Quantifier quantifier) {
      visit(quantifier.domain(), phrases, false);
      visit(
          quantifier.body(),
          phrases.with(quantifier.variables().stream().map(Term::of).toList()),
          true);
    } else if (expr instanceof Expr.Comprehension items) {
      Phrases inner = phrases.with(List.of(Term.of(items.variable())));
      for (Expr child : items.children()) {
        visit(
            child, child.equals(items.domain()) ? phrases : inner, child.equals(items.condition()));
      }
    } else {
      expr.children().forEach(child -> visit(child, phrases, false));
    }
  }

  private void changeWords(Expr expr, Phrases phrases) {
    Span span = expr.span();
    if (expr instanceof Expr.FunctionCall || expr instanceof Expr.AttributeRead) {
      Span name = first(NAME, span);
      phrases
          .namesLike(expr.children().stream().map(Expr::type).toList(), expr.type())
          .forEach(
              other -> {
                replace(name, Stream.of(other));
                renamings
                    .computeIfAbsent(List.of(name.text(), other), unused -> new ArrayList<>())
                    .add(name);
              });
    } else if (expr instanceof Expr.Binary binary
        && binary.left().span().end() < binary.right().span().start()) {
      Span sign =
          first(
              SIGN,
              new Span(span.source(), binary.left().span().end(), binary.right().span().start()));
      replace(
          sign,
          ALIKE_SIGNS.stream().filter(signs -> signs.contains(sign.text())).flatMap(List::stream));
    } else if (expr instanceof Expr.Quantifier quantifier) {
      replace(
          new Span(span.source(), span.start(), span.start() + 1),
          Stream.of(quantifier.universal() ? "?" : "!"));
    } else if (expr instanceof Expr.Literal number && number.type() == Scalar.INT) {
      replace(span, Stream.of(number.value() - 1, number.value() + 1).map(String::valueOf));
    } else if (expr instanceof Expr.Text) {
      replace(span, phrases.lexicon.stringsBeside(span.text()));
    } else if (expr instanceof Expr.Constant) {
      replace(span, SpecWords.constantsOf(expr.type()).stream());
    } else if (expr instanceof Expr.Enumeration items && !items.elements().isEmpty()) {
      List<String> members = items.elements().stream().map(Rewrites::text).toList();
      replace(
          span,
          SpecWords.constantsOf(items.elements().get(0).type()).stream()
              .map(
                  other ->
                      (members.contains(other)
                              ? members.stream().filter(member -> !member.equals(other))
                              : Stream.concat(members.stream(), Stream.of(other)))
                          .collect(Collectors.joining(", ", "{", "}"))));
    }
  }

  private void changeShape(Expr expr) {
    String self = bracketed(expr);
    List<String> others = new ArrayList<>();
    if (!expr.children().isEmpty()) {
      others.addAll(List.of("^" + self, "$" + self));
    }
    if (expr.type() == Scalar.BOOL) {
      others.addAll(
          List.of(
              "true",
              "^" + self + " & $" + self,
              "^" + self + " --> " + self,
              "^" + self + " & " + self));
    } else if (expr.type() == Scalar.INT) {
      others.addAll(List.of(self + " + 1", self + " - 1"));
    }
    if (expr instanceof Expr.Unary unary && unary.operator() != UnaryOperator.CARD) {
      others.add(bracketed(unary.operand()));
    }
    if (expr instanceof Expr.Binary binary) {
      others.addAll(ofOperands(binary));
    }
    add(expr, SHAPE, others.stream());
  }

  private static List<String> ofOperands(Expr.Binary binary) {
    String left = bracketed(binary.left());
    String right = bracketed(binary.right());
    List<String> others = new ArrayList<>(List.of(left, right));
    if (binary.type() == Scalar.BOOL && binary.left().type() instanceof SetOf) {
      others.addAll(List.of(right + " <: " + left, "card(" + left + " - " + right + ") <= 1"));
      for (String bound : List.of("card" + right, "1", "2", "3")) {
        Phrases.COMPARISONS.forEach(sign -> others.add("card" + left + " " + sign + " " + bound));
      }
    } else if (binary.type() == Scalar.BOOL && binary.left().type() == Scalar.INT) {
      others.addAll(List.of(left + " + 1 = " + right, left + " = " + right + " + 1"));
    } else if (binary.operator() == BinaryOperator.DIVIDE
        && binary.left() instanceof Expr.Binary product
        && product.operator() == BinaryOperator.MULTIPLY) {
      String one = bracketed(product.left());
      String other = bracketed(product.right());
      others.addAll(
          List.of(one + " * (" + other + " / " + right + ")", one + " / " + right + " * " + other));
    }
    return others;
  }

  private void usePhrases(Expr expr, Phrases phrases, boolean whole) {
    String self = bracketed(expr);
    if (expr.type() == Scalar.BOOL) {
      if (expr instanceof Expr.FunctionCall) {
        add(expr, PHRASE, phrases.tests());
      }
      if (whole) {
        add(
            expr,
            PHRASE,
            phrases.tests().flatMap(test -> Stream.of(test + " --> " + self, self + " & " + test)));
      }
    } else if (!(expr instanceof Expr.Literal
        || expr instanceof Expr.Constant
        || expr instanceof Expr.Enumeration)) {
      add(expr, PHRASE, phrases.of(expr.type()));
      if (expr.type() instanceof SetOf set) {
        add(
            expr,
            PHRASE,
            phrases
                .of(set)
                .flatMap(
                    other -> Stream.of(" \\/ ", " - ", " /\\ ").map(sign -> self + sign + other)));
        add(expr, PHRASE, phrases.partsOf(self, set.element()));
      } else if (expr.type() == Scalar.INT && !expr.children().isEmpty()) {
        add(
            expr,
            PHRASE,
            Stream.of("min(", "max(")
                .flatMap(
                    pick ->
                        Stream.of("^", "$").map(state -> pick + self + ", " + state + self + ")")));
      }
    }
  }

  private void replace(Span word, Stream<String> others) {
    others.forEach(other -> found.add(new Rewrite(List.of(word), other, WORD, site)));
  }

  /** Among edits of one kind, the one that adds the least text is the smallest. */
  private void add(Expr expr, int kind, Stream<String> others) {
    int length = text(expr).length();
    others.forEach(
        other ->
            found.add(
                new Rewrite(
                    List.of(expr.span()),
                    "(" + other + ")",
                    kind + Math.abs(other.length() - length) / 2,
                    site)));
  }

  private static Span first(Pattern pattern, Span within) {
    Matcher match = pattern.matcher(within.source().text()).region(within.start(), within.end());
    return match.find() ? new Span(within.source(), match.start(), match.end()) : within;
  }

  /** Line breaks stay, since one may end a comment. */
  private static String text(Expr expr) {
    return expr.span().source().text().substring(expr.span().start(), expr.span().end());
  }

  private static String bracketed(Expr expr) {
    return "(" + text(expr) + ")";
  }
}
