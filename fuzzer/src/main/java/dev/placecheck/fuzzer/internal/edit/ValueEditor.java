package dev.placecheck.fuzzer.internal.edit;

import static java.util.Objects.requireNonNull;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Attributes;
import dev.placecheck.oracle.internal.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The edits of one place in an attribute or a data argument: the whole, a field, an item, or an
 * entry's key or value.
 *
 * @param path is the same for the like places of all owners and items
 * @param name that of the nearest field, attribute or parameter
 * @param domain without its {@code optional}
 * @param value null if it is left out
 */
public record ValueEditor(
    Root root,
    String path,
    String name,
    Domain domain,
    boolean isRemovable,
    @Nullable Object value,
    Function<@Nullable Object, Trial> setter) {
  /**
   * An attribute of the owner at that position; or, with no attribute, an argument of that use. The
   * value that an event sets has no position.
   */
  public record Root(@Nullable Attribute attribute, int position) {
    public boolean isOf(Attribute.Owner owner, int which) {
      return attribute != null && attribute.owner() == owner && position == which;
    }
  }

  /** Returns every place in those attributes and in the data arguments, each before its parts. */
  public static List<ValueEditor> all(Trial trial, List<Attribute> attributes) {
    return all(trial, attributes, any -> true);
  }

  /** Likewise, for the roots that pass a test. */
  public static List<ValueEditor> all(
      Trial trial, List<Attribute> attributes, Predicate<Root> wanted) {
    List<ValueEditor> places = new ArrayList<>();
    for (Attribute attribute : attributes) {
      for (int i = 0; i < Attributes.count(trial.schedule(), attribute.owner()); i++) {
        if (wanted.test(new Root(attribute, i))) {
          of(trial, attribute, i).addTo(places);
        }
      }
      for (int i = 0; i < trial.schedule().events().size(); i++) {
        Event event = trial.schedule().events().get(i);
        if (event.kind() == EventKind.SET
            && event.path().equals(attribute.path())
            && wanted.test(new Root(attribute, Schedule.NONE))) {
          ofEvent(trial, attribute, i).addTo(places);
        }
      }
    }
    ArgumentEditor.all(trial)
        .filter(ArgumentEditor::isData)
        .map(ValueEditor::of)
        .filter(each -> wanted.test(each.root()))
        .forEach(each -> each.addTo(places));
    return places;
  }

  public static ValueEditor of(Trial trial, Attribute attribute, int position) {
    Map<String, Object> values = Attributes.of(trial.schedule(), attribute.owner(), position);
    return member(
        new Root(attribute, position),
        attribute.path(),
        attribute.name(),
        attribute.domain(),
        values,
        changed ->
            trial.with(Attributes.with(trial.schedule(), attribute.owner(), position, changed)));
  }

  private static ValueEditor ofEvent(Trial trial, Attribute attribute, int position) {
    EventEditor editor = new EventEditor(trial, position);
    return member(
        new Root(attribute, Schedule.NONE),
        attribute.path(),
        attribute.name(),
        attribute.domain(),
        Data.with(Data.NONE, attribute.name(), editor.event().value()),
        changed -> editor.with(editor.event().withValue(changed.get(attribute.name()))));
  }

  public static ValueEditor of(ArgumentEditor argument) {
    String name = argument.parameter().variable().name();
    return new ValueEditor(
        new Root(null, argument.use()),
        name,
        name,
        ValueTrees.present(requireNonNull(argument.parameter().domain())),
        false,
        argument.argument().data(),
        value -> argument.with(Argument.ofData(requireNonNull(value))));
  }

  private static ValueEditor member(
      Root root,
      String path,
      String name,
      Domain declared,
      Map<String, Object> values,
      Function<Map<String, Object>, Trial> setter) {
    return new ValueEditor(
        root,
        path,
        name,
        ValueTrees.present(declared),
        declared.mayBeLeftOut(),
        values.get(name),
        value -> setter.apply(Data.with(values, name, ValueTrees.stored(declared, value))));
  }

  /** Adds itself and all the places inside it to a list, and returns that. */
  public List<ValueEditor> addTo(List<ValueEditor> places) {
    places.add(this);
    parts().forEach(part -> part.addTo(places));
    return places;
  }

  /** Returns the places directly inside it. */
  public List<ValueEditor> parts() {
    if (value == null || !(value instanceof Map || value instanceof List)) {
      return List.of();
    }
    List<ValueEditor> parts = new ArrayList<>();
    if (domain instanceof Domain.Fields record) {
      Map<String, Object> fields = Data.map(value);
      record
          .fields()
          .forEach(
              (field, declared) ->
                  parts.add(member(root, path + "." + field, field, declared, fields, this::with)));
    } else if (domain instanceof Domain.Items collection) {
      List<Object> items = Data.list(value);
      for (Object item : items) {
        int at = parts.size();
        parts.add(
            part(
                "[]",
                collection.item(),
                true,
                item,
                other ->
                    with(
                        other == null
                            ? Edits.without(items, i -> i == at)
                            : Schedule.replace(items, at, other))));
      }
    } else if (domain instanceof Domain.Entries map) {
      Map<String, Object> entries = Data.map(value);
      entries.forEach(
          (key, held) -> {
            parts.add(
                part(
                    "{}",
                    map.key(),
                    false,
                    key,
                    other ->
                        with(
                            Data.with(
                                Data.with(entries, key, null),
                                (String) requireNonNull(other),
                                held))));
            parts.add(
                part("[]", map.value(), true, held, other -> with(Data.with(entries, key, other))));
          });
    }
    return parts;
  }

  private ValueEditor part(
      String step,
      Domain declared,
      boolean removable,
      Object held,
      Function<@Nullable Object, Trial> change) {
    return new ValueEditor(
        root, path + step, name, ValueTrees.present(declared), removable, held, change);
  }

  /** Replaces the value; null removes it, if it is removable. A set keeps each member once. */
  public Trial with(@Nullable Object other) {
    return setter.apply(
        other != null && domain instanceof Domain.Items items && !items.ordered()
            ? Data.list(other).stream().distinct().toList()
            : other);
  }

  /** Returns the cases in which it is removed, plainly there, or the next or another scalar. */
  public Stream<Trial> neighbours() {
    if (value == null) {
      return Stream.of(with(ValueTrees.leastFilled(domain)));
    }
    Stream<?> others = Stream.of();
    if (value instanceof Boolean truth) {
      others = Stream.of(!truth);
    } else if (value instanceof Long number) {
      others = Stream.of(number + 1, number - 1);
    } else if (domain instanceof Domain.Strings strings) {
      others = ValueTrees.choices(strings).stream().filter(text -> !text.equals(value));
    }
    return Stream.concat(others.map(this::with), isRemovable ? Stream.of(with(null)) : Stream.of());
  }
}
