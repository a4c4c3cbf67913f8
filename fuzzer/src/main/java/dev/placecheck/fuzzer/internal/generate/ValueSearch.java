package dev.placecheck.fuzzer.internal.generate;

import static java.util.Objects.requireNonNull;

import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.edit.ValueEditor;
import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Parameter;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Attributes;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes the values of a case, one place at a time, until a formula is true or false. That both
 * repairs what a {@code requires} rules out, and finds near misses. It changes the places that the
 * formula's {@link Shortfall} blames, and keeps each change that leads no further away.
 */
final class ValueSearch {
  private static final int REPAIR_STEPS = 160;
  private static final int CROSSING_STEPS = 36;

  /** One change, which gave the formula the wanted value. */
  private record Change(ValueEditor place, @Nullable Object value, Trial result) {}

  private final Subject subject;
  private final Oracle oracle;
  private final Dice dice;
  private final ValueDrawer drawer;
  private final List<Attribute> attributes;
  private final List<Condition> kept = new ArrayList<>();
  private Places editable;
  private int crossingSteps = CROSSING_STEPS;

  /** Makes a search for the cases that have the rules of this one. */
  ValueSearch(Choices choices, Trial trial) {
    subject = choices.subject();
    oracle = subject.space().oracle();
    dice = choices.dice();
    drawer = choices.values();
    attributes = subject.space().attributesIn(trial);
    editable = new Places(choices, attributes, any -> true);
  }

  /** Lets it change only some attributes of some owners. */
  ValueSearch onlyOf(Predicate<ValueEditor.Root> roots) {
    editable = new Places(editable.choices(), attributes, roots);
    return this;
  }

  /** Has it give up early, where many of a caller's searches are bound to fail. */
  ValueSearch briefly() {
    crossingSteps = CROSSING_STEPS / 2;
    return this;
  }

  private List<Condition> conditions(Trial trial) {
    List<Condition> all = new ArrayList<>();
    for (Attribute attribute : attributes) {
      Rule rule = oracle.attributes().legalityOf(attribute).orElse(null);
      for (int i = 0;
          rule != null && i < Attributes.count(trial.schedule(), attribute.owner());
          i++) {
        all.add(
            new Condition(
                new Use(rule, rule.parameters().isEmpty() ? List.of() : List.of(Argument.of(i))),
                rule.definition().body(),
                new ValueEditor.Root(attribute, i)));
      }
    }
    // One that reads other attributes may rely on theirs.
    all.sort(Comparator.comparingInt(condition -> condition.use().rule().attributes().size()));
    for (Use use : oracle.allRules(trial)) {
      Rule rule = use.rule();
      Expr requires = rule.definition().requires();
      if (requires != null && !drawer.hints().namesIn(rule, requires).isEmpty()) {
        all.add(new Condition(use, requires, null));
      }
      Stream.of(
              subject.space().limit(rule),
              subject.assumption(rule),
              Optional.of(rule).filter(own -> own.isCoreRule() && !subject.rules().contains(own)))
          .flatMap(Optional::stream)
          .filter(
              formula ->
                  !formula.attributes().isEmpty()
                      || formula.parameters().stream().anyMatch(Parameter::isData))
          .forEach(
              formula ->
                  all.add(new Condition(use.withRule(formula), formula.definition().body(), null)));
    }
    return all;
  }

  /** Returns the case with values that meet every condition on them, or null if none turn up. */
  @Nullable Trial repaired(Trial drawn) {
    Trial trial = drawn;
    for (Condition condition : conditions(drawn)) {
      boolean mayRelyOnOthers =
          condition.root() != null && condition.use().rule().attributes().size() > 1;
      if (!(mayRelyOnOthers ? holds(trial, condition) : evaluates(trial, condition))) {
        Change last =
            climb(trial, condition, true, Simulation.INITIAL, REPAIR_STEPS, change -> true);
        if (last == null) {
          return null;
        }
        trial = last.result();
      }
      kept.add(condition);
    }
    return trial;
  }

  /**
   * Returns a case just across the boundary, or nothing. If a number made the difference, the case
   * on this side of its bound comes first.
   *
   * @param crossings how often each path has made the difference; the others are preferred
   */
  List<Trial> across(Sample from, Map<String, Integer> crossings) {
    Trial trial = from.trial();
    kept.addAll(conditions(trial));
    Use use = subject.useIn(trial);
    Condition goal = new Condition(use, use.rule().definition().body(), null);
    boolean wanted = !from.holds();
    long tick =
        use.rule().isPlacement()
            ? beforeArrival(from)
            : wanted ? from.verdict().first().tick() : Long.MAX_VALUE;
    Change change =
        climb(
            trial,
            goal,
            wanted,
            tick,
            crossingSteps,
            each ->
                crossingSteps < CROSSING_STEPS
                    || dice.below(1 + crossings.getOrDefault(each.place().path(), 0)) == 0);
    if (change == null) {
      return List.of();
    }
    ValueEditor place = change.place();
    crossings.merge(place.path(), 1, Integer::sum);
    if (place.value() instanceof Long old
        && change.value() instanceof Long far
        && Math.abs((double) far - (double) old) < 0x1p62) {
      long first =
          Integers.firstChange(
              old,
              far,
              number -> {
                Trial moved = place.with(number);
                Shortfall left = shortfall(moved, goal, wanted, tick);
                return left != null && left.distance == 0 && isStillLegal(moved, place);
              });
      Trial last = place.with(first + Long.signum(old - far));
      return isStillLegal(last, place)
          ? List.of(last, place.with(first))
          : List.of(place.with(first));
    }
    return List.of(change.result());
  }

  private static long beforeArrival(Sample sample) {
    return (sample.holds()
            ? sample.trial().schedule().steps().stream()
                .filter(step -> step.kind().hasDestination())
                .mapToLong(Step::start)
                .min()
                .orElse(0)
            : Math.max(0, sample.verdict().first().tick()))
        - 1;
  }

  /** Returns the last change, which is one that is welcome if such a one turns up. */
  private @Nullable Change climb(
      Trial start,
      Condition goal,
      boolean wanted,
      long tick,
      int steps,
      Predicate<Change> isWelcome) {
    Trial trial = start;
    Shortfall now = shortfall(trial, goal, wanted, tick);
    List<ValueEditor> places = editable.in(trial, goal, now);
    if (goal.root() == null) {
      drawer.recall(trial, places);
    }
    if (crossingSteps < CROSSING_STEPS && now != null && !editable.isAnyBlamed(goal, places, now)) {
      return null;
    }
    ValueMutator mutator = new ValueMutator(dice, drawer);
    Change unwelcome = null;
    for (int step = 0; step < steps && !places.isEmpty(); step++) {
      ValueEditor place = editable.picked(trial, goal, places, now);
      Object value = mutator.changed(place, places, 2 * step > steps);
      if (Objects.equals(value, place.value())) {
        continue;
      }
      Trial changed = place.with(value);
      Shortfall next = shortfall(changed, goal, wanted, tick);
      if ((now != null && (next == null || next.distance > now.distance))
          || !isStillLegal(changed, place)) {
        continue;
      }
      if (next != null && next.distance == 0) {
        Change change = new Change(place, value, changed);
        if (isWelcome.test(change)) {
          return change;
        }
        unwelcome = change;
      } else {
        trial = changed;
        now = next;
        places = editable.in(trial, goal, now);
      }
    }
    return unwelcome;
  }

  private boolean isStillLegal(Trial changed, ValueEditor place) {
    return kept.stream()
        .allMatch(condition -> !mayBreak(place.root(), condition) || holds(changed, condition));
  }

  private boolean mayBreak(ValueEditor.Root changed, Condition condition) {
    Attribute attribute = changed.attribute();
    ValueEditor.Root root = condition.root();
    Rule rule = condition.use().rule();
    if (attribute == null) {
      return root == null;
    }
    return changed.equals(root)
        || (rule.attributes().contains(attribute)
            && (root == null
                || attribute.owner() == Attribute.Owner.CLUSTER
                || root.position() == changed.position()
                || !drawer.hints().isLocal(rule)));
  }

  private boolean holds(Trial trial, Condition condition) {
    try {
      return evaluates(trial, condition);
    } catch (SpecException onIllegalValues) {
      return false;
    }
  }

  private boolean evaluates(Trial trial, Condition condition) {
    ValueEditor.Root root = condition.root();
    if (root == null) {
      return new Shortfall(
                  trial, current(trial, condition), condition.formula(), true, Simulation.INITIAL)
              .distance
          == 0;
    }
    Attribute attribute = requireNonNull(root.attribute());
    return (attribute.domain() instanceof Domain.Maybe
            && ValueEditor.of(trial, attribute, root.position()).value() == null)
        || oracle.holdsInitially(trial, condition.use());
  }

  /** A change may have been to an argument of the condition's use. */
  private static Use current(Trial trial, Condition condition) {
    Use use = condition.use();
    return condition.root() != null || trial.uses().contains(use)
        ? use
        : trial.uses().stream()
            .filter(each -> each.rule().name().equals(use.rule().name()))
            .findFirst()
            .map(each -> each.withRule(use.rule()))
            .orElse(use);
  }

  /** Returns null where the formula has no value, as it may not on illegal values. */
  private @Nullable Shortfall shortfall(Trial trial, Condition goal, boolean wanted, long tick) {
    try {
      return new Shortfall(trial, current(trial, goal), goal.formula(), wanted, tick);
    } catch (SpecException noValue) {
      return null;
    }
  }
}
