package dev.placecheck.oracle.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.Suggestions;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.CaseProblem;
import dev.placecheck.model.internal.Indexer;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Schedule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Checks a well-formed case's constraints against their specs, and turns the case into a {@link
 * Trial}.
 */
final class Binder {
  private final Oracle oracle;
  private final Case source;
  private final String origin;

  Binder(Oracle oracle, Case source, String origin) {
    this.oracle = oracle;
    this.source = source;
    this.origin = origin;
  }

  Trial bind() {
    List<Rule> rules = new ArrayList<>();
    Set<String> resources = new HashSet<>();
    for (int c = 0; c < source.constraints().size(); c++) {
      Constraint constraint = source.constraints().get(c);
      Rule rule = ruleOf(constraint, c);
      rules.add(rule);
      for (int i = 0; i < constraint.args().size(); i++) {
        if (rule.parameters().get(i).element() == Type.Scalar.RESOURCE
            && constraint.args().get(i) instanceof String name) {
          resources.add(name);
        }
      }
    }
    Indexer indexer = new Indexer(source, resources);
    List<Use> uses = new ArrayList<>();
    for (int c = 0; c < rules.size(); c++) {
      List<Argument> arguments = new ArrayList<>();
      for (Parameter parameter : rules.get(c).parameters()) {
        String place = place(c) + ".args[" + arguments.size() + "]";
        arguments.add(
            argument(
                indexer,
                parameter,
                source.constraints().get(c).args().get(arguments.size()),
                place));
      }
      uses.add(new Use(rules.get(c), arguments));
    }
    Trial trial = new Trial(indexer.schedule(), uses);
    for (int c = 0; c < uses.size(); c++) {
      refuse(mistypedArgument(uses.get(c), place(c)));
    }
    refuse(oracle.attributes().mistyped(trial));
    refuse(placed(() -> oracle.attributes().illegal(trial)));
    refuse(placed(() -> oracle.attributes().illegalEvent(trial)));
    int illegal = placed(() -> oracle.firstIllegal(trial));
    // A bystander may lack an attribute, as long as no rule reads it.
    if (illegal < 0 && !oracle.attributes().areComplete(trial)) {
      placed(() -> oracle.judge(trial));
    }
    if (illegal >= 0) {
      Use use = uses.get(illegal);
      throw bad(
          place(illegal),
          use.describe(trial.schedule())
              + " has arguments that its spec rules out\n"
              + use.rule().name()
              + " requires "
              + requireNonNull(use.rule().definition().requires()).span().text()
              + ".");
    }
    return trial;
  }

  /** Evaluates formulas, and gives the case's origin to an attribute that they miss. */
  private <T> T placed(Supplier<T> evaluation) {
    try {
      return evaluation.get();
    } catch (BadInputException missing) {
      throw new BadInputException(origin + ": " + missing.getMessage(), missing);
    }
  }

  private void refuse(Optional<CaseProblem> problem) {
    if (problem.isPresent()) {
      throw bad(problem.get().place(), problem.get().message());
    }
  }

  /** Returns the first argument that is outside its parameter's declared type. */
  static Optional<CaseProblem> mistypedArgument(Use use, String place) {
    for (int i = 0; i < use.arguments().size(); i++) {
      Domain domain = use.rule().parameters().get(i).domain();
      Argument argument = use.arguments().get(i);
      Optional<CaseProblem> problem =
          domain == null
              ? Optional.empty()
              : DataCheck.problem(
                  domain,
                  argument.data() != null ? argument.data() : (Object) argument.value(),
                  place + ".args[" + i + "]");
      if (problem.isPresent()) {
        return problem;
      }
    }
    return Optional.empty();
  }

  private Rule ruleOf(Constraint constraint, int position) {
    Rule rule;
    try {
      rule = oracle.rule(constraint.name(), constraint.restriction());
    } catch (BadInputException e) {
      throw bad(place(position), String.valueOf(e.getMessage()));
    }
    if (rule.parameters().size() != constraint.args().size()) {
      throw bad(
          place(position) + ".args",
          rule.name()
              + " takes "
              + rule.parameters().size()
              + " argument(s), not "
              + constraint.args().size()
              + "\nIts signature is "
              + Signatures.of(rule.definition())
              + ".");
    }
    return rule;
  }

  private Argument argument(Indexer indexer, Parameter parameter, Object value, String place) {
    if (parameter.isData()) {
      return Argument.ofData(value);
    }
    List<LongList> groups = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    List<?> rawGroups =
        switch (parameter.shape()) {
          case ONE -> List.of(List.of(value));
          case SUBSET, LIST -> List.of(value);
          case GROUPS -> array(value, parameter, place);
        };
    for (Object rawGroup : rawGroups) {
      List<?> raw = array(rawGroup, parameter, place);
      long[] members = new long[raw.size()];
      for (int i = 0; i < members.length; i++) {
        members[i] = member(indexer, parameter, raw.get(i), place);
        if (!seen.add(members[i])) {
          throw bad(
              place,
              "'"
                  + raw.get(i)
                  + "' appears twice in "
                  + Signatures.of(parameter)
                  + (parameter.shape() == Parameter.Shape.GROUPS
                      ? "\nGroups are disjoint."
                      : "\nName it once."));
        }
      }
      groups.add(LongList.of(members));
    }
    return new Argument(groups);
  }

  private List<?> array(Object value, Parameter parameter, String place) {
    if (value instanceof List<?> list) {
      return list;
    }
    throw mismatch(value, parameter, place);
  }

  private long member(Indexer indexer, Parameter parameter, Object value, String place) {
    if (parameter.element() == Type.Scalar.INT && value instanceof Number number) {
      return number.longValue();
    }
    if (parameter.element() == Type.Scalar.INT || !(value instanceof String id)) {
      throw mismatch(value, parameter, place);
    }
    if (parameter.element() == Type.Scalar.RESOURCE) {
      return indexer.resource(id);
    }
    boolean isVm = parameter.element() == Type.Scalar.VM;
    int position = isVm ? indexer.vm(id) : indexer.node(id);
    if (position == Schedule.NONE) {
      List<String> known =
          isVm
              ? source.vms().stream().map(Vm::id).toList()
              : source.nodes().stream().map(Node::id).toList();
      throw bad(
          place,
          "the case has no "
              + (isVm ? "VM" : "node")
              + " '"
              + id
              + "'\n"
              + Suggestions.closest(id, known)
                  .map(other -> "Did you mean '" + other + "'?")
                  .orElse("Use an id from \"" + (isVm ? "vms" : "nodes") + "\"."));
    }
    return position;
  }

  private BadInputException mismatch(Object value, Parameter parameter, String place) {
    String one =
        switch (parameter.element()) {
          case VM -> "VM id";
          case NODE -> "node id";
          case RESOURCE -> "resource name";
          default -> "whole number";
        };
    String wanted =
        switch (parameter.shape()) {
          case ONE -> "one " + one;
          case SUBSET, LIST -> "an array of " + one + "s";
          case GROUPS -> "an array of arrays of " + one + "s";
        };
    String found =
        value instanceof List
            ? "an array"
            : value instanceof String ? "\"" + value + "\"" : value.toString();
    return bad(
        place,
        found
            + " does not fit the parameter "
            + Signatures.of(parameter)
            + "\nGive "
            + wanted
            + ".");
  }

  private static String place(int position) {
    return "constraints[" + position + "]";
  }

  private BadInputException bad(String place, String message) {
    return new BadInputException(origin + ": " + place + ": " + message);
  }
}
