package dev.placecheck.fuzzer.internal.edit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.internal.Data;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.oracle.internal.Argument;
import dev.placecheck.oracle.internal.Trial;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits of all the attributes and data arguments of a case at once, and the plainest values. */
public final class ValueTrees {
  private static final List<String> PLAIN_STRINGS = List.of("a", "b", "c");

  private ValueTrees() {}

  /** Returns a domain without its {@code optional}. */
  public static Domain present(Domain declared) {
    return declared instanceof Domain.Maybe maybe ? present(maybe.value()) : declared;
  }

  /** Returns what a key holds for a value: nothing, where that means an empty collection. */
  public static @Nullable Object stored(Domain declared, @Nullable Object value) {
    boolean isEmpty =
        declared instanceof Domain.Items
            ? List.of().equals(value)
            : declared instanceof Domain.Entries && Data.NONE.equals(value);
    return isEmpty ? null : value;
  }

  public static List<String> choices(Domain.Strings strings) {
    return strings.choices().isEmpty() ? PLAIN_STRINGS : strings.choices();
  }

  public static long least(Domain.Numbers range) {
    return Math.max(range.min(), Math.min(range.max(), 0));
  }

  /** Returns the plainest value that is present. */
  public static Object least(Domain declared) {
    Domain domain = present(declared);
    if (domain instanceof Domain.Numbers range) {
      return least(range);
    } else if (domain instanceof Domain.Strings strings) {
      return choices(strings).get(0);
    } else if (domain instanceof Domain.Fields record) {
      Map<String, Object> fields = new HashMap<>();
      record
          .fields()
          .forEach(
              (name, field) -> {
                if (!field.mayBeLeftOut()) {
                  fields.put(name, least(field));
                }
              });
      return fields;
    }
    return domain instanceof Domain.Items
        ? List.of()
        : domain instanceof Domain.Entries ? Data.NONE : false;
  }

  /** Returns the plainest value that is no empty collection. */
  static Object leastFilled(Domain domain) {
    if (domain instanceof Domain.Entries map) {
      return Map.of(least(map.key()), least(map.value()));
    }
    return domain instanceof Domain.Items items ? List.of(least(items.item())) : least(domain);
  }

  /** Gives the plainest value to each owner that lacks a required one of those attributes. */
  public static Trial completed(Trial trial, List<Attribute> attributes) {
    return mapOwners(
        trial,
        (owner, values) -> {
          Map<String, Object> all = values;
          for (Attribute each : attributes) {
            if (each.owner() == owner
                && !each.domain().mayBeLeftOut()
                && !all.containsKey(each.name())) {
              all = Data.with(all, each.name(), least(each.domain()));
            }
          }
          return all;
        });
  }

  /** Drops all attributes but those. */
  public static Trial keeping(Trial trial, List<Attribute> attributes) {
    Set<String> kept = attributes.stream().map(Attribute::path).collect(toSet());
    List<Event> events =
        trial.schedule().events().stream()
            .filter(event -> event.kind() != EventKind.SET || kept.contains(event.path()))
            .toList();
    return mapOwners(
        trial.with(trial.schedule().withEvents(events)),
        (owner, values) -> {
          Map<String, Object> left = new HashMap<>(values);
          left.keySet().removeIf(name -> !kept.contains(owner + "." + name));
          return left;
        });
  }

  private static Trial mapOwners(
      Trial trial, BiFunction<Attribute.Owner, Map<String, Object>, Map<String, Object>> change) {
    Schedule schedule = trial.schedule();
    return trial.with(
        schedule
            .mapVms(vm -> vm.withAttributes(change.apply(Attribute.Owner.VMS, vm.attributes())))
            .mapNodes(
                node -> node.withAttributes(change.apply(Attribute.Owner.NODES, node.attributes())))
            .mapSteps(
                step ->
                    step.withAttributes(change.apply(Attribute.Owner.ACTIONS, step.attributes())))
            .withAttributes(change.apply(Attribute.Owner.CLUSTER, schedule.attributes())));
  }

  /** Changes every number, and keeps each in its range. */
  public static Trial mapNumbers(
      Trial trial, List<Attribute> attributes, LongUnaryOperator change) {
    return mapScalars(
        trial,
        attributes,
        (domain, value) ->
            domain instanceof Domain.Numbers range
                ? (Object)
                    Math.max(range.min(), Math.min(range.max(), change.applyAsLong((Long) value)))
                : value);
  }

  /** Changes every truth value, number and string, the keys of maps included. */
  public static Trial mapScalars(
      Trial trial, List<Attribute> attributes, BiFunction<Domain, Object, Object> change) {
    Trial changed =
        mapOwners(
            trial,
            (owner, values) -> {
              Map<String, Object> all = new HashMap<>(values);
              attributes.stream()
                  .filter(each -> each.owner() == owner)
                  .forEach(
                      each ->
                          all.computeIfPresent(
                              each.name(), (name, value) -> mapped(each.domain(), value, change)));
              return all;
            });
    UnaryOperator<Event> inEvent =
        event ->
            attributes.stream()
                .filter(
                    each ->
                        event.kind() == EventKind.SET
                            && event.value() != null
                            && each.path().equals(event.path()))
                .findFirst()
                .map(
                    each ->
                        event.withValue(
                            mapped(each.domain(), requireNonNull(event.value()), change)))
                .orElse(event);
    return ArgumentEditor.each(
        changed.with(changed.schedule().mapEvents(inEvent)),
        ArgumentEditor::isData,
        each ->
            each.with(
                Argument.ofData(
                    mapped(
                        requireNonNull(each.parameter().domain()),
                        requireNonNull(each.argument().data()),
                        change))));
  }

  private static Object mapped(
      Domain declared, Object value, BiFunction<Domain, Object, Object> change) {
    Domain domain = present(declared);
    if (domain instanceof Domain.Items items) {
      Stream<Object> all =
          Data.list(value).stream().map(item -> mapped(items.item(), item, change));
      return (items.ordered() ? all : all.distinct()).toList();
    }
    Map<String, Object> parts = new HashMap<>();
    if (domain instanceof Domain.Entries map) {
      Data.map(value)
          .forEach(
              (key, held) ->
                  parts.put(
                      (String) change.apply(map.key(), key), mapped(map.value(), held, change)));
    } else if (domain instanceof Domain.Fields record) {
      parts.putAll(Data.map(value));
      record
          .fields()
          .forEach(
              (name, field) ->
                  parts.computeIfPresent(name, (unused, held) -> mapped(field, held, change)));
    } else {
      return change.apply(domain, value);
    }
    return parts;
  }

  /**
   * Returns what a newcomer starts with: the attributes that all its peers have, as the first has
   * them.
   */
  static Map<String, Object> shared(Stream<Map<String, Object>> peers) {
    List<Map<String, Object>> all = peers.toList();
    Map<String, Object> shared = new HashMap<>(all.isEmpty() ? Data.NONE : all.get(0));
    all.forEach(peer -> shared.keySet().retainAll(peer.keySet()));
    return shared;
  }
}
