package dev.placecheck.fuzzer.internal.fit;

import dev.placecheck.lang.internal.SpecWords;
import dev.placecheck.lang.internal.tree.FunctionSignature;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import dev.placecheck.lang.internal.tree.Type.SetOf;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The short terms and tests that can be written with the variables in scope. */
final class Phrases {
  static final List<String> COMPARISONS = List.of("<=", "<", "=", "/=", ">=", ">");
  private static final int LARGEST_BOUND = 3;
  private static final Map<Type, String> UNIVERSES = Map.of(Scalar.VM, "vms", Scalar.NODE, "nodes");

  final Lexicon lexicon;
  private final List<Term> variables;
  private final List<Term> terms = new ArrayList<>();

  Phrases(Lexicon lexicon, List<Term> variables) {
    this.lexicon = lexicon;
    this.variables = variables;
    terms.addAll(variables);
    List<Term> simple = callsOn(variables);
    terms.addAll(simple);
    terms.addAll(callsOn(simple));
  }

  Phrases with(List<Term> more) {
    return new Phrases(lexicon, Stream.concat(variables.stream(), more.stream()).toList());
  }

  /** Returns the calls whose first argument is one of those, and whose others are variables. */
  private List<Term> callsOn(List<Term> firsts) {
    List<Term> calls = new ArrayList<>();
    for (Term first : firsts) {
      if (first.type() instanceof Type.Collection) {
        calls.add(Term.call("card", Scalar.INT, List.of(first)));
      } else if (first.type() instanceof Type.RecordOf record) {
        record.fields().forEach((name, type) -> calls.add(Term.call(name, type, List.of(first))));
      }
      for (FunctionSignature function : lexicon.functions()) {
        List<Type> wanted = function.parameters();
        if (wanted.equals(List.of(first.type()))) {
          calls.add(Term.call(function.name(), function.result(), List.of(first)));
        }
        for (Term second : variables) {
          if (wanted.equals(List.of(first.type(), second.type())) && !first.equals(second)) {
            calls.add(Term.call(function.name(), function.result(), List.of(first, second)));
          }
        }
      }
    }
    return calls;
  }

  /** Returns the names of the functions that can stand for one, itself among them. */
  Stream<String> namesLike(List<Type> parameters, Type result) {
    return lexicon.functions().stream()
        .filter(each -> each.parameters().equals(parameters) && each.result().equals(result))
        .map(FunctionSignature::name);
  }

  /** Returns the terms of a type, with sets turned inside out and totals over a set. */
  Stream<String> of(Type type) {
    Stream<Term> composed =
        type instanceof SetOf set ? inverses(set) : type == Scalar.INT ? totals() : Stream.of();
    return Stream.concat(terms.stream().filter(term -> term.type().equals(type)), composed)
        .flatMap(Term::inEachState)
        .map(Term::text);
  }

  /** Returns, for instance, the nodes whose {@code hosted} has the VM at hand. */
  private Stream<Term> inverses(SetOf set) {
    String universe = UNIVERSES.get(set.element());
    Term member = fresh(set.element());
    return universe == null
        ? Stream.of()
        : callsOn(List.of(member)).stream()
            .flatMap(
                image ->
                    variables.stream()
                        .filter(variable -> image.type().equals(new SetOf(variable.type())))
                        .map(
                            variable ->
                                new Term(
                                    filtered(
                                        member, universe, variable.text() + " : " + image.text()),
                                    set,
                                    2)));
  }

  private Stream<Term> totals() {
    return variables.stream()
        .filter(variable -> variable.type() instanceof Type.Collection)
        .flatMap(
            items -> {
              Term item = fresh(((Type.Collection) items.type()).element());
              return with(List.of(item)).terms.stream()
                  .filter(term -> term.type() == Scalar.INT && term.mentions(item.text()))
                  .map(
                      term ->
                          new Term(
                              "sum(["
                                  + term.text()
                                  + " . "
                                  + item.text()
                                  + " : "
                                  + items.text()
                                  + "])",
                              Scalar.INT,
                              2));
            });
  }

  /** Returns the parts of a set that one test on its members picks out. */
  Stream<String> partsOf(String set, Type element) {
    Term member = fresh(element);
    return new Phrases(lexicon, List.of(member)).tests().map(test -> filtered(member, set, test));
  }

  private static String filtered(Term member, String set, String test) {
    return "{" + member.text() + " . " + member.text() + " : " + set + ", " + test + "}";
  }

  private Term fresh(Type type) {
    String name = "x";
    while (variables.stream().map(Term::text).toList().contains(name)) {
      name += "x";
    }
    return new Term(name, type, 0);
  }

  /** Returns the tests of one comparison. With each comes its opposite. */
  Stream<String> tests() {
    List<Term> simple = terms.stream().filter(term -> term.depth() <= 1).toList();
    return Stream.concat(
        terms.stream()
            .filter(term -> term.depth() <= 1 || !SpecWords.constantsOf(term.type()).isEmpty())
            .flatMap(this::testsOn),
        simple.stream()
            .flatMap(left -> simple.stream().flatMap(right -> testsBetween(left, right))));
  }

  /** Returns those tests, and the ones that some member of a collection at hand passes. */
  Stream<String> conditions() {
    return Stream.concat(
        tests(),
        variables.stream()
            .filter(variable -> variable.type() instanceof Type.Collection)
            .flatMap(
                items -> {
                  Term member = fresh(((Type.Collection) items.type()).element());
                  return new Phrases(lexicon, List.of(member))
                      .tests()
                      .flatMap(
                          test ->
                              Stream.of("?", "!")
                                  .map(
                                      sign ->
                                          sign
                                              + "("
                                              + member.text()
                                              + " : "
                                              + items.text()
                                              + ") "
                                              + test));
                }));
  }

  private Stream<String> testsOn(Term term) {
    Type type = term.type();
    String text = term.text();
    if (type == Scalar.BOOL) {
      return Stream.of(text, "~" + text);
    }
    if (type instanceof Type.OptionalOf) {
      return Stream.of("has(" + text + ")", "~has(" + text + ")");
    }
    if (type == Scalar.STRING) {
      return lexicon.stringsOf(term).stream().flatMap(value -> sameOrNot(text, value));
    }
    if (type == Scalar.INT) {
      return IntStream.rangeClosed(0, LARGEST_BOUND)
          .boxed()
          .flatMap(bound -> Stream.of(text + " <= " + bound, text + " > " + bound));
    }
    List<String> values = type instanceof SetOf ? List.of("{}") : SpecWords.constantsOf(type);
    return Stream.concat(
        term.inEachState()
            .flatMap(then -> values.stream().flatMap(value -> sameOrNot(then.text(), value))),
        term.inEachState().skip(1).flatMap(then -> sameOrNot(text, then.text())));
  }

  private static Stream<String> testsBetween(Term left, Term right) {
    if (right.type().equals(new SetOf(left.type()))) {
      return right
          .inEachState()
          .flatMap(
              set ->
                  Stream.of(left.text() + " : " + set.text(), left.text() + " /: " + set.text()));
    }
    if (!left.type().equals(right.type()) || left.text().compareTo(right.text()) >= 0) {
      return Stream.of();
    }
    return left.type() == Scalar.INT
        ? COMPARISONS.stream().map(sign -> left.text() + " " + sign + " " + right.text())
        : sameOrNot(left.text(), right.text());
  }

  private static Stream<String> sameOrNot(String left, String right) {
    return Stream.of(left + " = " + right, left + " /= " + right);
  }
}
