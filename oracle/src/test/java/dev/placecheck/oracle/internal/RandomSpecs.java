package dev.placecheck.oracle.internal;

import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Draws the text of well-typed specs. A type is a word, which {@code set.} or {@code list.} may
 * prefix. In a template, {@code «type»} stands for a term of that type and {@code T} for a type.
 */
final class RandomSpecs {
  static final String PARAMETERS =
      "(v : vms, n : nodes, r : resources, k : int, vs <: vms, ns <: nodes, vg <<: vms, ng <<: nodes, l : list(vms))";

  private static final Pattern HOLE = Pattern.compile("«([\\w.]+)»");
  private static final List<String> SCALARS =
      List.of(
          "vm",
          "vm",
          "vm",
          "node",
          "node",
          "node",
          "int",
          "int",
          "bool",
          "resource",
          "vmState",
          "nodeState",
          "kind",
          "string");

  // The checker takes a bare "x : S" inside brackets for a misplaced binder, hence "true -->".

  /** Terms with no subterm to draw, or only smaller ones. */
  private static final Map<String, String> LEAVES =
      Map.of(
          "bool",
              "true ; false ; vmState(«vm») = running ; nodeState(«node») = online ; true --> «vm» : active(«node») ; «int» < 3",
          "int",
              "0 ; 1 ; 2 ; 3 ; cons(«vm», «resource») ; card(active(«node»)) ; usage(«set.vm», «resource»)",
          "vmState", "vmState(«vm») ; running ; ready ; sleeping ; init ; terminated ; resuming",
          "nodeState", "nodeState(«node») ; online ; offline ; halting",
          "kind", "migrate ; bootVM ; allocate ; shutdownNode ; kill",
          "string", "\"a\" ; \"b\" ; \"cpu\"",
          "set.vm",
              "vms ; active(«node») ; running(«node») ; hosted(«node») ; colocated(«vm») ; vmsOn(«set.node»)",
          "set.node", "nodes ; hosts(«vm») ; nodesOf(«set.vm»)",
          "set.resource", "resources",
          "set.action",
              "actions(«vm») ; actions(«node») ; migrations(«vm») ; migrations(«set.vm») ; stateChanges(«vm»)");

  private static final Map<String, String> BRANCHES =
      Map.of(
          "bool",
              """
          ~«bool» ; «bool» & «bool» ; «bool» | «bool» ; «bool» --> «bool» ; «bool» <--> «bool» ; «T» = «T» ; «T» /= «T» ;
          «int» < «int» ; «int» <= «int» ; «int» > «int» ; «int» >= «int» ; true --> «T» : «set.T» ; true --> «T» /: «set.T» ; true --> «T» : «list.T» ;
          «set.T» <: «set.T» ; «set.T» /<: «set.T» ; «set.set.T» <<: «set.T» ; «set.set.T» /<<: «set.T» ; «set.T» = «set.T» ;
          «set.T» = {} ; «list.T» = «list.T» ; «list.T» /= [] ; vmState(«vm») = booting ; true --> nodeState(«node») : {booting, online} ;
          limited(«node», «resource») ; stopping(«vm») ; lifted(«node», «resource») ; limited(«node», "gpu") ; «resource» = "cpu" ;
          true --> "disk" : «set.resource» ; host(«vm») = none""",
          "int",
              """
          «int» + «int» ; «int» - «int» ; «int» * «int» ; «int» / 2 ; «int» / «int» ; -«int» ; card(«set.T») ; card(«set.T») ;
          card(«list.T») ; sum(«list.int») ; capa(«node», «resource») ; cons(«vm», "mem") ; cons(«vm», "gpu") ;
          9223372036854775805 + «int» ; (-9223372036854775807 - «int») / -1 ; 4611686018427387904 * «int»""",
          "node", "host(«vm») ; host(«vm») ; «node» ; none",
          "set.int", "range(«list.T»)");

  private static final String ON_ACTIONS =
      "before(«action», «action») ; kind(«action») = «kind» ; begin(«action») < «int» ; end(«action») > «int»";

  private final Random random;
  private final int maxBinders;
  private final Map<String, String> variables = new LinkedHashMap<>();
  private int binders;
  private boolean mayCall;

  /** {@code maxBinders} bounds how deeply quantifiers and comprehensions nest, and so the cost. */
  RandomSpecs(Random random, int maxBinders) {
    this.random = random;
    this.maxBinders = maxBinders;
    String[] declared =
        "v vm n node r resource k int vs set.vm ns set.node vg set.set.vm ng set.set.node l list.vm"
            .split(" ", -1);
    for (int i = 0; i < declared.length; i += 2) {
      variables.put(declared[i], declared[i + 1]);
    }
  }

  /** Returns a file that defines {@code main}, and {@code callee} in each restriction. */
  String next() {
    mayCall = false;
    binders = maxBinders - 1;
    String callees =
        "discrete callee"
            + PARAMETERS
            + " ::= "
            + term("bool", 2)
            + "\ncontinuous callee"
            + PARAMETERS
            + " ::= "
            + term("bool", 2);
    mayCall = true;
    binders = 0;
    return callees
        + "\nmain"
        + PARAMETERS
        + (random.nextBoolean() ? " lifts(n, r)" : "")
        + " ::= "
        + rule(3)
        + "\n";
  }

  /** Favours formulas that start true, for the others never test how states follow one another. */
  private String rule(int depth) {
    return switch (random.nextInt(depth == 0 || binders == maxBinders ? 4 : 9)) {
      case 0 -> term("bool", 3);
      case 1 -> "(%1$s | ~^(%1$s & true))".formatted(term("bool", 3));
      case 2, 3 ->
          "([%1$s] = ^[%1$s])"
              .formatted(
                  term(
                      pick(List.of("bool", "int", "int", "set.vm", "set.vm", "set.node", type())),
                      2));
      case 4 -> "(" + rule(depth - 1) + pick(List.of(" & ", " | ")) + rule(depth - 1) + ")";
      default -> bound(1, true, binder -> "(!(" + binder + ") " + rule(depth - 1) + ")");
    };
  }

  private String term(String type, int depth) {
    if (depth <= 0) {
      return leaf(type);
    }
    List<Supplier<String>> choices = new ArrayList<>();
    choices.add(() -> leaf(type));
    choices.add(
        () ->
            fill(
                "[«X», «X»][1] ; (^[«X»])[0] ; ($[«X»])[0] ; «list.X»[«int»]".replace("X", type),
                depth - 1));
    if (BRANCHES.containsKey(type)) {
      choices.addAll(nCopies(5, () -> fill(BRANCHES.get(type), depth - 1)));
    }
    if (type.equals("bool")) {
      addFormulas(choices, depth - 1);
    } else if (type.equals("int") && binders < maxBinders) {
      choices.add(() -> "sum(" + comprehension("[", "int", "]", true, depth - 1) + ")");
    } else if (type.contains(".")) {
      addCollections(choices, type, depth - 1);
    }
    return pick(choices).get();
  }

  private void addFormulas(List<Supplier<String>> choices, int depth) {
    choices.add(
        () ->
            fill(
                "^(«bool» & true) ; $(«bool» | false) ; «set.vm» <: ^hosted(«node») ; $host(«vm») = «node»",
                depth));
    if (binders < maxBinders) {
      int most = Math.min(2, maxBinders - binders);
      for (String quantifier : List.of("(!(", "(?(")) {
        choices.add(
            () ->
                bound(
                    1 + random.nextInt(most),
                    true,
                    binder -> quantifier + binder + ") " + term("bool", depth) + ")"));
      }
    }
    if (mayCall && binders < maxBinders) {
      choices.add(
          () ->
              fill(
                  "callee(«vm», «node», «resource», «int», «set.vm», «set.node», «set.set.vm», ng, «list.vm»)",
                  depth - 1));
    }
    if (variables.containsValue("action")) {
      choices.addAll(nCopies(4, () -> fill(ON_ACTIONS, depth)));
    }
  }

  private void addCollections(List<Supplier<String>> choices, String type, int depth) {
    String element = type.substring(type.indexOf('.') + 1);
    boolean set = type.startsWith("set.");
    if (set) {
      String operators =
          "«S» + «S» ; «S» \\/ «S» ; «S» - «S» ; «S» /\\ «S» ; «S» \\/ {}".replace("S", type);
      choices.addAll(nCopies(2, () -> fill(operators, depth)));
    }
    if (element.equals("action") && !variables.containsValue("action")) {
      return;
    }
    choices.add(
        () ->
            fill(
                (set ? "{«E»} ; {«E», «E», «E»}" : "[«E»] ; [«E», «E», «E»]").replace("E", element),
                depth));
    if (binders < maxBinders) {
      // A set has no order, so a list is built from one only where sum() takes it.
      choices.addAll(
          nCopies(2, () -> comprehension(set ? "{" : "[", element, set ? "}" : "]", set, depth)));
    }
  }

  private String comprehension(
      String open, String element, String close, boolean overSets, int depth) {
    return bound(
        1,
        overSets,
        binder ->
            open
                + term(element, depth)
                + " . "
                + binder
                + (random.nextBoolean() ? ", " + term("bool", depth) : "")
                + close);
  }

  /** Draws a binder, and has the text around it drawn with its variables in scope. */
  private String bound(int count, boolean overSets, UnaryOperator<String> around) {
    boolean set = overSets && random.nextInt(5) > 0;
    String element = pick(List.of("vm", "node", type(), type(), set ? "action" : "int"));
    boolean outside =
        set && List.of("vm", "node", "resource").contains(element) && random.nextInt(5) == 0;
    String domain = term((set ? "set." : "list.") + element, random.nextInt(3) / 2);
    List<String> names = Stream.of("x", "y").limit(count).map(name -> name + binders).toList();
    names.forEach(name -> variables.put(name, element));
    binders += count;
    String text = around.apply(String.join(", ", names) + (outside ? " /: " : " : ") + domain);
    binders -= count;
    names.forEach(variables::remove);
    return text;
  }

  private String leaf(String type) {
    List<String> names =
        variables.keySet().stream().filter(name -> variables.get(name).equals(type)).toList();
    if (!names.isEmpty() && (!LEAVES.containsKey(type) || random.nextBoolean())) {
      // The innermost variable is the likeliest to make the formula say something.
      return random.nextBoolean() ? names.get(names.size() - 1) : pick(names);
    }
    if (LEAVES.containsKey(type)) {
      return fill(LEAVES.get(type), 0);
    }
    String element = type.substring(type.indexOf('.') + 1);
    String elements =
        Stream.generate(() -> leaf(element)).limit(1 + random.nextInt(3)).collect(joining(", "));
    return type.startsWith("set.") ? "{" + elements + "}" : "[" + elements + "]";
  }

  private String fill(String templates, int depth) {
    String template = pick(List.of(templates.split("\\s;\\s", -1))).replace("T»", type() + "»");
    return "("
        + HOLE.matcher(template)
            .replaceAll(hole -> Matcher.quoteReplacement(term(hole.group(1), depth)))
        + ")";
  }

  private String type() {
    return random.nextInt(6) == 0
        ? pick(List.of("set.", "set.", "list.")) + pick(SCALARS)
        : pick(SCALARS);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
