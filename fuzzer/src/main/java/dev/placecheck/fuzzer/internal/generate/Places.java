package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.edit.ValueEditor;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The places of a case that a {@link ValueSearch} may change, and which one it tries next. */
record Places(Choices choices, List<Attribute> attributes, Predicate<ValueEditor.Root> mayChange) {
  boolean isAnyBlamed(Condition goal, List<ValueEditor> places, Shortfall now) {
    return now.blamed.stream()
        .map(term -> choices.values().hints().namesIn(goal.use().rule(), term))
        .anyMatch(names -> places.stream().anyMatch(place -> names.contains(place.name())));
  }

  List<ValueEditor> in(Trial trial, Condition goal, @Nullable Shortfall now) {
    List<Attribute> reads = goal.use().rule().attributes();
    List<Attribute> read = attributes.stream().filter(reads::contains).toList();
    ValueEditor.Root root = goal.root();
    if (root == null || !choices.values().hints().isLocal(goal.use().rule())) {
      // A rule on plans reads few of a case's values, such as those of the VMs that move.
      return ValueEditor.all(
          trial, read, now != null && isOnPlans(goal) ? mayChange.and(now::dependsOn) : mayChange);
    }
    List<ValueEditor> own = new ArrayList<>();
    read.forEach(
        each ->
            ValueEditor.of(
                    trial, each, each.owner() == Attribute.Owner.CLUSTER ? 0 : root.position())
                .addTo(own));
    return own;
  }

  private boolean isOnPlans(Condition goal) {
    return goal.root() == null
        && !goal.use().rule().isPlacement()
        && goal.formula() == goal.use().rule().definition().body()
        && choices.subject().rules().contains(goal.use().rule());
  }

  ValueEditor picked(
      Trial trial, Condition goal, List<ValueEditor> places, @Nullable Shortfall now) {
    Dice dice = choices.dice();
    List<ValueEditor> left = places;
    if (now != null && !now.blamed.isEmpty() && dice.percent(90)) {
      List<String> names = List.of();
      for (int tries = 0; tries < 4 && names.isEmpty(); tries++) {
        names = choices.values().hints().namesIn(goal.use().rule(), dice.oneOf(now.blamed));
      }
      String name = names.isEmpty() ? "" : dice.oneOf(names);
      left = narrowed(left, place -> place.name().equals(name));
    }
    List<Step> arrivals =
        trial.schedule().steps().stream().filter(step -> step.kind().hasDestination()).toList();
    if (goal.root() != null && dice.percent(70)) {
      left = narrowed(left, place -> place.root().equals(goal.root()));
    } else if (goal.use().rule().isPlacement() && !arrivals.isEmpty() && dice.percent(75)) {
      Step arrival = dice.oneOf(arrivals);
      boolean residents = dice.percent(45);
      left = narrowed(left, place -> concerns(place.root(), trial.schedule(), arrival, residents));
    }
    return dice.oneOf(left);
  }

  private static boolean concerns(
      ValueEditor.Root root, Schedule schedule, Step arrival, boolean residents) {
    Attribute attribute = root.attribute();
    return switch (attribute == null ? Attribute.Owner.CLUSTER : attribute.owner()) {
      case VMS ->
          residents
              ? schedule.vms().get(root.position()).host() == arrival.to()
              : root.position() == arrival.subject();
      case NODES -> root.position() == arrival.to();
      default -> true;
    };
  }

  private static List<ValueEditor> narrowed(List<ValueEditor> places, Predicate<ValueEditor> test) {
    List<ValueEditor> some = places.stream().filter(test).toList();
    return some.isEmpty() ? places : some;
  }
}
