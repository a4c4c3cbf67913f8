package dev.placecheck.fuzzer.internal.generate;

import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Range;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.fuzzer.internal.exhaustive.Reading;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.Dialect;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.oracle.internal.scenario.ScenarioRules;
import java.util.List;

/** Draws resources and demands. */
final class Quantities {
  private static final List<String> DEFAULT_RESOURCES = List.of("cpu", "mem");
  private static final Range SMALL = new Range(0, 4);

  /** Leaves a spec room to multiply a total by its own numbers. */
  private static final long ROOM_TO_MULTIPLY = 1L << 29;

  private final FuzzSettings settings;
  private final List<String> names;
  private final long largest;

  Quantities(Subject subject) {
    settings = subject.settings();
    Dialect dialect = subject.space().dialect();
    List<String> known =
        dialect.maxQuantity() == 0
            ? List.of()
            : dialect.resources().isEmpty() ? DEFAULT_RESOURCES : dialect.resources();
    Rule tested = subject.rules().get(0);
    // As with attributes, a placement's case has only what its rule reads.
    boolean unread =
        tested.isPlacement()
            && settings.mix() == 1
            && !Reading.of(tested).resources()
            && !ScenarioRules.isOnEvictions(tested);
    names =
        !settings.demands().isEmpty()
            ? List.copyOf(settings.demands().keySet())
            : unread ? List.of() : known;
    boolean multiplies =
        settings.mix() > 1
            || dialect.maxQuantity() == Long.MAX_VALUE
            || Subject.takes(tested, Type.Scalar.INT)
            || !tested.attributes().isEmpty();
    largest =
        multiplies ? Math.min(dialect.maxQuantity(), ROOM_TO_MULTIPLY) : dialect.maxQuantity();
  }

  List<String> resources(Dice dice, boolean needed) {
    if (!settings.demands().isEmpty() || names.isEmpty()) {
      return names;
    }
    if (!needed && dice.percent(65)) {
      return List.of();
    }
    if (names.size() > 1 && dice.percent(20)) {
      return names.stream().sorted().toList();
    }
    return List.of(dice.percent(80) ? names.get(0) : dice.oneOf(names));
  }

  List<String> all() {
    return names.stream().sorted().toList();
  }

  long demand(Dice dice, String resource, boolean atBoundary, int vms) {
    Range asked = settings.demands().get(resource);
    if (asked != null) {
      return dice.in(asked);
    }
    return atBoundary ? boundary(dice, vms) : Math.min(largest, dice.in(SMALL));
  }

  /**
   * Returns a quantity at or near the largest, or where a machine number runs out; totals still fit
   * in 64 bits.
   */
  private long boundary(Dice dice, int vms) {
    long top = Math.min(largest, Long.MAX_VALUE / (vms + 1));
    long edge =
        dice.percent(50) ? top >> dice.oneOf(0, 0, 1) : 1L << dice.oneOf(7, 15, 24, 31, 32, 53);
    return Math.max(0, Math.min(top, edge + dice.oneOf(-1, 0, 0, 1)));
  }

  long largest() {
    return largest;
  }
}
