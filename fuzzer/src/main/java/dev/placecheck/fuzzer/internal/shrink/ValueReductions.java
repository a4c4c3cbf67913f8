package dev.placecheck.fuzzer.internal.shrink;

import dev.placecheck.fuzzer.internal.edit.Amounts;
import dev.placecheck.fuzzer.internal.edit.ArgumentEditor;
import dev.placecheck.fuzzer.internal.edit.Edit;
import dev.placecheck.fuzzer.internal.edit.ValueEditor;
import dev.placecheck.fuzzer.internal.edit.ValueTrees;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.model.internal.Data;
import dev.placecheck.oracle.internal.Attributes;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Candidates with fewer items and fields, earlier choices and smaller numbers. */
final class ValueReductions {
  private final Attributes attributes;

  ValueReductions(Attributes attributes) {
    this.attributes = attributes;
  }

  private List<ValueEditor> places(Trial trial) {
    return ValueEditor.all(trial, attributes.readIn(trial));
  }

  /** Drops the attributes that no rule reads, and fills in those that bystanders left out. */
  Stream<Trial> justWhatIsRead(Trial trial) {
    List<Attribute> read = attributes.readIn(trial);
    Trial complete = ValueTrees.completed(trial, read);
    return Stream.of(ValueTrees.keeping(complete, read), complete);
  }

  /**
   * A living scheduler acts on every attribute that it is given, so those of a scenario go with
   * their rule.
   */
  Stream<Trial> withoutConstraints(Trial trial) {
    return Removals.constraints(trial)
        .map(
            fewer ->
                trial.schedule().isScenario()
                    ? ValueTrees.keeping(fewer, attributes.readIn(fewer))
                    : fewer);
  }

  List<Edit<Trial>> removals() {
    return List.of(
        sweep(
            place ->
                place.isRemovable() && place.value() != null
                    ? Stream.of(place.with(null))
                    : Stream.of()),
        this::withoutScalars,
        sweep(ValueReductions::merged));
  }

  List<Edit<Trial>> simplifications(boolean keepNames) {
    return List.of(
        this::lowerTogether,
        trial -> keepNames ? Stream.of() : Renamings.of(trial, attributes.readIn(trial)),
        sweep(ValueReductions::plainer),
        sweep(ValueReductions::traded));
  }

  /**
   * Makes a pass that goes on from the place where it last gained. To start over would ask the
   * scheduler again about all that has to stay.
   */
  private Edit<Trial> sweep(Function<ValueEditor, Stream<Trial>> edit) {
    int[] next = {0};
    return trial -> {
      List<ValueEditor> places = places(trial);
      return IntStream.rangeClosed(Math.min(next[0], places.size()), places.size())
          .boxed()
          .flatMap(
              at -> {
                next[0] = at < places.size() ? at : 0;
                return at < places.size() ? edit.apply(places.get(at)) : Stream.of();
              });
    };
  }

  /**
   * Drops all that holds one string or number, as a label and what selects it can only go together.
   */
  private Stream<Trial> withoutScalars(Trial trial) {
    return places(trial).stream()
        .map(ValueEditor::value)
        .filter(value -> value instanceof String || value instanceof Long)
        .distinct()
        .flatMap(
            value ->
                Stream.of(without(trial, value, true), without(trial, value, false)).distinct());
  }

  private Trial without(Trial trial, Object scalar, boolean wholeItems) {
    Predicate<ValueEditor> mayGo =
        place -> place.isRemovable() && (!wholeItems || place.path().endsWith("[]"));
    Trial left = trial;
    while (true) {
      List<ValueEditor> places = places(left);
      // The last one is inside no other that would do.
      Optional<ValueEditor> holder =
          IntStream.range(0, places.size())
              .filter(
                  i ->
                      mayGo.test(places.get(i))
                          && (holds(places.get(i), scalar)
                              || (i > 0
                                  && places.get(i - 1).path().endsWith("{}")
                                  && scalar.equals(places.get(i - 1).value()))))
              .mapToObj(places::get)
              .reduce((first, second) -> second);
      if (holder.isEmpty()) {
        return left;
      }
      left = holder.get().with(null);
    }
  }

  private static boolean holds(ValueEditor place, Object scalar) {
    return scalar.equals(place.value())
        || place.parts().stream().anyMatch(part -> holds(part, scalar));
  }

  /** Drops an item, and hands what its lists held to the item before it. */
  private static Stream<Trial> merged(ValueEditor place) {
    if (!(place.value() instanceof List<?> items)) {
      return Stream.of();
    }
    return IntStream.range(1, items.size())
        .boxed()
        .flatMap(
            at -> {
              List<Object> fewer = new ArrayList<>(items);
              Object gone = fewer.remove((int) at);
              fewer.set(at - 1, joined(fewer.get(at - 1), gone));
              return fewer.get(at - 1).equals(items.get(at - 1))
                  ? Stream.of()
                  : Stream.of(place.with(fewer));
            });
  }

  private static Object joined(Object kept, Object gone) {
    if (kept instanceof Map) {
      Map<String, Object> parts = new HashMap<>(Data.map(kept));
      Data.map(gone).forEach((key, held) -> parts.merge(key, held, ValueReductions::joined));
      return parts;
    }
    return kept instanceof List
        ? Stream.concat(Data.list(kept).stream(), Data.list(gone).stream()).toList()
        : kept;
  }

  private static Stream<Trial> plainer(ValueEditor place) {
    Object value = place.value();
    if (value instanceof Long number && place.domain() instanceof Domain.Numbers range) {
      return lower(number, ValueTrees.least(range)).mapToObj(place::with);
    } else if (value instanceof String text && place.domain() instanceof Domain.Strings strings) {
      List<String> choices = ValueTrees.choices(strings);
      return choices.stream().limit(Math.max(0, choices.indexOf(text))).map(place::with);
    }
    return Objects.equals(value, true) ? Stream.of(place.with(false)) : Stream.of();
  }

  /**
   * Drops a field of a record for another choice in a second, as an operator that takes no operand.
   */
  private static Stream<Trial> traded(ValueEditor place) {
    Object value = place.value();
    if (value == null || !(place.domain() instanceof Domain.Fields)) {
      return Stream.of();
    }
    List<Map<String, Object>> records = new ArrayList<>();
    for (ValueEditor dropped : place.parts()) {
      for (ValueEditor chosen : place.parts()) {
        if (dropped.isRemovable()
            && dropped.value() != null
            && chosen.value() != null
            && !chosen.name().equals(dropped.name())
            && chosen.domain() instanceof Domain.Strings strings
            && strings.closed()) {
          Map<String, Object> smaller = Data.with(Data.map(value), dropped.name(), null);
          strings.choices().stream()
              .filter(choice -> !choice.equals(chosen.value()))
              .forEach(choice -> records.add(Data.with(smaller, chosen.name(), choice)));
        }
      }
    }
    return records.stream().map(place::with);
  }

  private static LongStream lower(long number, long least) {
    return Reductions.towardsZero(number - least).map(above -> above + least);
  }

  /** Numbers that meet can only fall together: all by a factor, equal ones, or all from one up. */
  private Stream<Trial> lowerTogether(Trial trial) {
    List<Long> all = new ArrayList<>();
    for (ValueEditor place : places(trial)) {
      if (place.value() instanceof Long number
          && place.domain() instanceof Domain.Numbers range
          && number > Math.max(0, range.min())) {
        all.add(number);
      }
    }
    Stream<LongUnaryOperator> scaled =
        all.isEmpty()
            ? Stream.of()
            : Stream.of(
                number -> Math.min(number, 1),
                number -> number > 0 ? number / 2 : number,
                number -> number > 0 ? number - number / 2 : number);
    Stream<LongUnaryOperator> shifted =
        all.stream()
            .sorted()
            .distinct()
            .flatMap(
                from ->
                    lower(from, 0)
                        .boxed()
                        .flatMap(
                            to ->
                                Stream.<LongUnaryOperator>of(
                                    number -> number < from ? number : number - (from - to),
                                    number -> number == from ? to : number)));
    List<Attribute> read = attributes.readIn(trial);
    return Stream.concat(scaled, shifted)
        .flatMap(
            change -> {
              Trial lowered = ValueTrees.mapNumbers(trial, read, change);
              return Stream.of(
                      lowered, Amounts.mapAll(ArgumentEditor.mapNumbers(lowered, change), change))
                  .distinct();
            });
  }
}
