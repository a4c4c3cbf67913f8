package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.run.Timings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;

/** Counts as horizontal bars, for the template {@code bars}. */
record BarChart(String caption, List<Bar> bars) {
  private static final int MOST_SIZES = 12;

  record Bar(String name, String value, String width) {}

  /** Draws the counts in the map's order. */
  static BarChart of(String caption, Map<?, Long> counts) {
    return of(caption, counts, PlainText::number);
  }

  /** Draws every constant, so that what never came up shows as 0. */
  static <E extends Enum<E>> BarChart ofAll(
      String caption, List<E> constants, Map<E, Long> counts) {
    Map<E, Long> all = new TreeMap<>(counts);
    constants.forEach(constant -> all.putIfAbsent(constant, 0L));
    return of(caption, all);
  }

  /** Draws cases by size; many sizes are joined into ranges. */
  static BarChart ofSizes(String caption, Map<Integer, Long> counts) {
    TreeMap<Integer, Long> sorted = new TreeMap<>(counts);
    int step = sorted.size() <= MOST_SIZES ? 1 : sorted.lastKey() / MOST_SIZES + 1;
    Map<String, Long> ranges = new LinkedHashMap<>();
    sorted.forEach(
        (size, count) -> {
          int first = size / step * step;
          ranges.merge(
              step == 1 ? String.valueOf(size) : first + " to " + (first + step - 1),
              count,
              Long::sum);
        });
    return of(caption, ranges);
  }

  static BarChart ofTime(Timings time) {
    Map<String, Long> parts = new LinkedHashMap<>();
    parts.put("generation", time.generation());
    parts.put("oracle", time.oracle());
    parts.put("scheduler", time.scheduler());
    parts.put("shrinking", time.shrinking());
    return of(
        "Time, summed over threads",
        parts,
        nanos -> PlainText.percent(nanos, Math.round(time.seconds() * 1e9)));
  }

  private static BarChart of(String caption, Map<?, Long> counts, LongFunction<String> format) {
    long most = counts.values().stream().max(Long::compare).orElse(0L);
    return new BarChart(
        caption,
        counts.entrySet().stream()
            .map(
                entry ->
                    new Bar(
                        entry.getKey().toString(),
                        format.apply(entry.getValue()),
                        Templates.percent(entry.getValue(), most)))
            .toList());
  }
}
