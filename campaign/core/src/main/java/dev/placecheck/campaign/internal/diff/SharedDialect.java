package dev.placecheck.campaign.internal.diff;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.SearchClaims;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Mode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What every side can be asked.
 *
 * @param leftOut the constraints, or restrictions of one, that only some sides can be asked about,
 *     each with the reason
 * @param unlikeRules the core rules that are discrete for some sides and continuous for others
 */
public record SharedDialect(Dialect dialect, List<Omission> leftOut, Set<String> unlikeRules) {
  /**
   * Intersects dialects, or throws a {@link BadInputException} if no case is in all of them.
   *
   * @param sides by name
   */
  static SharedDialect of(Map<String, Dialect> sides, Mode mode, Predicate<String> isCoreRule) {
    Collection<Dialect> all = sides.values();
    int fewest = all.stream().mapToInt(Dialect::minActions).max().orElseThrow();
    int most = all.stream().mapToInt(Dialect::maxActions).min().orElseThrow();
    Set<VmState> states = common(all.stream().map(Dialect::vmStates));
    if (fewest > most || states.isEmpty()) {
      throw new BadInputException(
          "the schedulers share no "
              + (states.isEmpty() ? "initial state of a VM" : "size of plan")
              + "\n'placecheck describe --scheduler NAME' shows what each can be asked.");
    }
    Dialect.Builder shared =
        Dialect.builder()
            .actions(common(all.stream().map(Dialect::actions)))
            .actionsAtZero(all.stream().flatMap(each -> each.actionsAtZero().stream()).toList())
            .vmStates(states)
            .planSize(fewest, most)
            .maxTick(all.stream().mapToLong(Dialect::maxTick).min().orElseThrow());
    shareResources(all, shared);
    shareAttributes(sides, shared);
    all.stream()
        .map(Dialect::scenarios)
        .reduce((one, other) -> one.flatMap(first -> other.map(second -> common(first, second))))
        .orElseThrow()
        .ifPresent(shared::scenarios);
    List<Omission> leftOut = new ArrayList<>();
    Set<String> unlike = new TreeSet<>();
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    all.forEach(each -> names.addAll(each.constraints().keySet()));
    for (String name : names) {
      Omission obstacle = obstacle(name, sides, mode);
      if (obstacle == null) {
        shared.constraint(name, support(name, all, mode));
        for (Restriction restriction : Restriction.values()) {
          List<String> lacking =
              sidesWhere(
                  sides,
                  dialect ->
                      !requireNonNull(dialect.constraints().get(name))
                          .restrictions()
                          .contains(restriction));
          if (!lacking.isEmpty() && lacking.size() < sides.size()) {
            leftOut.add(
                Omission.of(restriction + " " + name, Omission.Reason.UNSUPPORTED, lacking));
          }
        }
      } else if (obstacle.reason() == Omission.Reason.NO_SHARED_RESTRICTION
          && isCoreRule.test(name)) {
        // Some sides cannot mend what is broken from the start.
        shared.constraint(name, Support.of(Restriction.DISCRETE).assumedInitially());
        unlike.add(name);
      } else {
        leftOut.add(obstacle);
      }
    }
    shared.claims(
        new SearchClaims(
            false,
            null,
            all.stream().flatMap(each -> each.claims().bestEffort().stream()).collect(toSet())));
    return new SharedDialect(shared.build(), leftOut, unlike);
  }

  private static void shareResources(Collection<Dialect> all, Dialect.Builder shared) {
    List<List<String>> named =
        all.stream().map(Dialect::resources).filter(names -> !names.isEmpty()).toList();
    Set<String> known = common(named.stream());
    long quantity = all.stream().mapToLong(Dialect::maxQuantity).min().orElseThrow();
    // An empty list would mean that any name will do.
    boolean none = quantity == 0 || (known.isEmpty() && !named.isEmpty());
    shared.resources(none ? List.of() : List.copyOf(known)).maxQuantity(none ? 0 : quantity);
  }

  private static void shareAttributes(Map<String, Dialect> sides, Dialect.Builder shared) {
    List<Set<String>> named =
        sides.values().stream().flatMap(each -> each.attributes().stream()).toList();
    if (!named.isEmpty()) {
      shared.attributes(common(named.stream()));
    }
    common(sides.values().stream().map(Dialect::optIns)).forEach(shared::optIn);
    sides.values().forEach(side -> side.pinnedOnly().forEach(shared::pinnedOnly));
    Map<String, String> reasons = new HashMap<>();
    sides.forEach(
        (side, dialect) ->
            dialect
                .lacking()
                .forEach(
                    (path, reason) ->
                        reasons.merge(
                            path, side + ": " + reason, (first, next) -> first + "; " + next)));
    reasons.forEach(shared::lacking);
  }

  private static @Nullable Omission obstacle(String name, Map<String, Dialect> sides, Mode mode) {
    List<String> lacking = sidesWhere(sides, dialect -> !dialect.constraints().containsKey(name));
    if (!lacking.isEmpty()) {
      return Omission.of(name, Omission.Reason.UNSUPPORTED, lacking);
    }
    if (common(supports(name, sides.values()).map(Support::restrictions)).isEmpty()) {
      return Omission.of(name, Omission.Reason.NO_SHARED_RESTRICTION, List.of());
    }
    // One side would be held to a case's allocations while another makes its own.
    List<String> choosing = sidesWhere(sides, dialect -> choosesAllocations(dialect, name, mode));
    return choosing.isEmpty() || choosing.size() == sides.size()
        ? null
        : Omission.of(name, Omission.Reason.UNLIKE_ALLOCATIONS, choosing);
  }

  private static Support support(String name, Collection<Dialect> all, Mode mode) {
    List<Restriction> restrictions =
        List.copyOf(common(supports(name, all).map(Support::restrictions)));
    Support support = Support.of(restrictions.get(0), restrictions.toArray(Restriction[]::new));
    if (supports(name, all).anyMatch(Support::isAssumedInitially)) {
      support = support.assumedInitially();
    }
    if (all.stream().allMatch(dialect -> choosesAllocations(dialect, name, mode))) {
      support =
          supports(name, all).allMatch(Support::isAllocatingLate)
              ? support.allocatingLate()
              : support.allocating();
    }
    if (supports(name, all).anyMatch(Support::isOnce)) {
      support = support.once();
    }
    if (supports(name, all).anyMatch(Support::isDirected)) {
      support = support.directed();
    }
    List<String> limits =
        supports(name, all).flatMap(each -> each.limit().stream()).distinct().toList();
    // A limit may end in a comment, which the line break closes.
    return limits.isEmpty()
        ? support
        : support.limitedTo(
            limits.size() == 1
                ? limits.get(0)
                : limits.stream().collect(joining("\n) & (", "(", "\n)")));
  }

  private static boolean choosesAllocations(Dialect dialect, String name, Mode mode) {
    return requireNonNull(dialect.constraints().get(name)).isAllocating()
        && (mode == Mode.FREE || !dialect.actions().contains(ActionKind.ALLOCATE));
  }

  private static Stream<Support> supports(String name, Collection<Dialect> all) {
    return all.stream().map(dialect -> requireNonNull(dialect.constraints().get(name)));
  }

  private static List<String> sidesWhere(Map<String, Dialect> sides, Predicate<Dialect> test) {
    return sides.entrySet().stream()
        .filter(side -> test.test(side.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static ScenarioSupport common(ScenarioSupport one, ScenarioSupport other) {
    Map<String, String> changes = new HashMap<>(one.changes());
    changes.entrySet().retainAll(other.changes().entrySet());
    return new ScenarioSupport(
        List.copyOf(common(Stream.of(one.rules(), other.rules()))),
        Objects.equals(one.eviction(), other.eviction()) ? one.eviction() : null,
        common(Stream.of(one.events(), other.events())),
        changes);
  }

  private static <T> Set<T> common(Stream<? extends Collection<T>> collections) {
    List<? extends Collection<T>> all = collections.toList();
    Set<T> common = new LinkedHashSet<>(all.isEmpty() ? List.<T>of() : all.get(0));
    all.forEach(common::retainAll);
    return common;
  }
}
