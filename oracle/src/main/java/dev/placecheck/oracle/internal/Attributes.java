package dev.placecheck.oracle.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.internal.CaseProblem;
import dev.placecheck.model.internal.Indexer;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.spelling.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Which attributes rules read, and whether a case has legal values for them. Thread-safe. */
public final class Attributes {
  private final SpecSet specs;
  private final Functions functions;
  private final List<Use> coreRules;
  private final Map<Attribute, Optional<Rule>> legality = new ConcurrentHashMap<>();

  private final Map<List<Attribute>, Map<String, List<Attribute>>> declarations =
      new ConcurrentHashMap<>();

  Attributes(SpecSet specs, Functions functions, List<Use> coreRules) {
    this.specs = specs;
    this.functions = functions;
    this.coreRules = coreRules;
  }

  /**
   * Returns those that some rules and the core rules read, and those that their {@code requires}
   * read in turn.
   */
  public List<Attribute> readBy(List<Rule> rules) {
    List<Attribute> read = new ArrayList<>();
    for (Rule rule : rules) {
      addNew(read, rule);
    }
    for (Use use : coreRules) {
      addNew(read, use.rule());
    }
    for (int i = 0; i < read.size(); i++) {
      Rule legal = legalityOf(read.get(i)).orElse(null);
      if (legal != null) {
        addNew(read, legal);
      }
    }
    return read;
  }

  public List<Attribute> readIn(Trial trial) {
    List<Rule> rules = new ArrayList<>(trial.uses().size());
    for (Use use : trial.uses()) {
      rules.add(use.rule());
    }
    return readBy(rules);
  }

  private static void addNew(List<Attribute> read, Rule rule) {
    for (Attribute attribute : rule.attributes()) {
      if (!read.contains(attribute)) {
        read.add(attribute);
      }
    }
  }

  /** Returns an attribute's {@code requires}, as a rule over its owner. */
  public Optional<Rule> legalityOf(Attribute attribute) {
    Optional<Rule> known = legality.get(attribute);
    return known != null
        ? known
        : legality.computeIfAbsent(
            attribute,
            unused ->
                specs
                    .legalityOf(attribute)
                    .map(
                        formula ->
                            new Rule(
                                attribute.name(), Restriction.CONTINUOUS, formula, functions)));
  }

  /** Returns how many of that owner a case has; the cluster is one. */
  public static int count(Schedule schedule, Attribute.Owner owner) {
    return switch (owner) {
      case VMS -> schedule.vms().size();
      case NODES -> schedule.nodes().size();
      case ACTIONS -> schedule.steps().size();
      case CLUSTER -> 1;
    };
  }

  /** Returns the values that one VM, node or action has, or the cluster. */
  public static Map<String, Object> of(Schedule schedule, Attribute.Owner owner, int position) {
    return switch (owner) {
      case VMS -> schedule.vms().get(position).attributes();
      case NODES -> schedule.nodes().get(position).attributes();
      case ACTIONS -> schedule.steps().get(position).attributes();
      case CLUSTER -> schedule.attributes();
    };
  }

  /** Returns a case in which one VM, node or action, or the cluster, has other values. */
  public static Schedule with(
      Schedule schedule, Attribute.Owner owner, int position, Map<String, Object> values) {
    return switch (owner) {
      case VMS -> schedule.withVm(position, schedule.vms().get(position).withAttributes(values));
      case NODES ->
          schedule.withNode(position, schedule.nodes().get(position).withAttributes(values));
      case ACTIONS ->
          schedule.withStep(position, schedule.steps().get(position).withAttributes(values));
      case CLUSTER -> schedule.withAttributes(values);
    };
  }

  static String place(Attribute.Owner owner, int position) {
    return owner == Attribute.Owner.CLUSTER
        ? "attributes"
        : (owner == Attribute.Owner.ACTIONS ? "plan" : owner) + "[" + position + "].attributes";
  }

  /** Returns the first value that no spec declares, or that is not of its type. */
  public Optional<CaseProblem> mistyped(Trial trial) {
    Map<String, List<Attribute>> declared = null;
    for (Attribute.Owner owner : Attribute.Owner.values()) {
      for (int i = 0; i < count(trial.schedule(), owner); i++) {
        for (Map.Entry<String, Object> value : of(trial.schedule(), owner, i).entrySet()) {
          declared = declared != null ? declared : declarations(trial);
          String place = place(owner, i) + "." + value.getKey();
          List<Attribute> meant = declared.get(owner + "." + value.getKey());
          Optional<CaseProblem> problem =
              meant == null
                  ? Optional.of(undeclared(owner, value.getKey(), place))
                  : meant.stream()
                      .flatMap(
                          attribute ->
                              DataCheck.problem(attribute.domain(), value.getValue(), place)
                                  .stream())
                      .findFirst();
          if (problem.isPresent()) {
            return problem;
          }
        }
      }
    }
    return Optional.empty();
  }

  /**
   * A user's attribute may have the name of the catalogue's, so the case's rules say which is
   * meant.
   */
  private Map<String, List<Attribute>> declarations(Trial trial) {
    return declarations.computeIfAbsent(
        readIn(trial),
        read -> {
          Map<String, List<Attribute>> byPath =
              new HashMap<>(read.stream().collect(groupingBy(Attribute::path)));
          specs
              .attributes()
              .forEach(attribute -> byPath.putIfAbsent(attribute.path(), List.of(attribute)));
          return byPath;
        });
  }

  private CaseProblem undeclared(Attribute.Owner owner, String name, String place) {
    List<String> known =
        specs.attributes().stream()
            .filter(each -> each.owner() == owner)
            .map(Attribute::name)
            .toList();
    return new CaseProblem(
        place,
        "no spec declares the attribute "
            + Spelling.quote(name)
            + " of "
            + owner
            + "\n"
            + Spelling.nearest(name, known)
                .map(near -> "Did you mean " + Spelling.quote(near) + "?")
                .orElse("Add its spec with --specs, or remove it."));
  }

  /**
   * Returns whether every owner has each attribute that the case's rules read and that cannot be
   * left out.
   */
  public boolean areComplete(Trial trial) {
    for (Attribute attribute : readIn(trial)) {
      int owners =
          attribute.domain().mayBeLeftOut() ? 0 : count(trial.schedule(), attribute.owner());
      for (int i = 0; i < owners; i++) {
        if (!of(trial.schedule(), attribute.owner(), i).containsKey(attribute.name())) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Returns the first well-typed value that the case's rules read, and that its {@code requires}
   * rules out.
   */
  public Optional<CaseProblem> illegal(Trial trial) {
    Evaluation evaluation = null;
    for (Attribute attribute : readIn(trial)) {
      Rule rule = legalityOf(attribute).orElse(null);
      boolean emptyIfLeftOut =
          attribute.domain().mayBeLeftOut() && !(attribute.domain() instanceof Domain.Maybe);
      for (int i = 0; rule != null && i < count(trial.schedule(), attribute.owner()); i++) {
        evaluation = evaluation != null ? evaluation : new Evaluation(trial);
        Use use = new Use(rule, rule.parameters().isEmpty() ? List.of() : List.of(Argument.of(i)));
        if ((emptyIfLeftOut
                || of(trial.schedule(), attribute.owner(), i).containsKey(attribute.name()))
            && !rule.body.test(rule.frame(use, evaluation, evaluation.initialView()))) {
          return Optional.of(
              new CaseProblem(
                  place(attribute.owner(), i) + "." + attribute.name(),
                  "its spec rules this value out\n"
                      + attribute.name()
                      + " requires "
                      + rule.definition().body().span().text()
                      + "."));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the first event of a scenario that sets a value which is mistyped, missing or ruled
   * out.
   */
  public Optional<CaseProblem> illegalEvent(Trial scenario) {
    Schedule schedule = scenario.schedule();
    Case now = schedule.isScenario() ? scenario.toCase() : null;
    for (int i = 0; now != null && i < schedule.events().size(); i++) {
      Event event = schedule.events().get(i);
      if (event.kind() == EventKind.SET) {
        now = ScenarioState.changed(now, event);
        Trial after = scenario.with(new Indexer(now, schedule.resources()).schedule());
        Optional<String> mistake =
            mistakeOfNull(after, event)
                .or(() -> mistyped(after).or(() -> illegal(after)).map(CaseProblem::message));
        if (mistake.isPresent()) {
          return Optional.of(new CaseProblem("events[" + i + "]", mistake.get()));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> mistakeOfNull(Trial trial, Event event) {
    if (event.value() != null) {
      return Optional.empty();
    }
    List<Attribute> meant = declarations(trial).get(event.path());
    String name = Spelling.quote(requireNonNull(event.name()));
    if (meant == null) {
      return Optional.of(
          "no spec declares the attribute " + name + " there\nCheck its name, and whose it is.");
    }
    return meant.get(0).domain().mayBeLeftOut()
        ? Optional.empty()
        : Optional.of(name + " is not optional\nGive it a value.");
  }
}
