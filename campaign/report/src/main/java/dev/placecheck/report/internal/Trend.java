package dev.placecheck.report.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Findings over nights as stacked columns, for the template {@code trend}.
 *
 * @param columns the latest nights
 * @param nights all of them
 */
record Trend(List<Column> columns, List<History.Night> nights) {
  private static final int MOST_COLUMNS = 60;
  private static final int MOST_DATES = 4;

  /**
   * One night.
   *
   * @param open its findings that are not fixed
   */
  record Column(History.Night night, boolean dated, int open, List<Part> parts) {}

  record Part(String tone, String height) {}

  static @Nullable Trend of(List<History.Night> nights) {
    if (nights.isEmpty()) {
      return null;
    }
    // Other campaigns that run beside this one would crowd it out; those before it are its past.
    List<History.Night> drawn =
        Stream.concat(
                nights.stream().takeWhile(night -> !night.alike()),
                nights.stream().filter(History.Night::alike))
            .toList();
    List<History.Night> latest =
        drawn.subList(Math.max(0, drawn.size() - MOST_COLUMNS), drawn.size());
    int most = latest.stream().mapToInt(night -> open(night) + night.fixed()).max().orElseThrow();
    int step = (latest.size() + MOST_DATES - 1) / MOST_DATES;
    List<Column> columns = new ArrayList<>();
    for (History.Night night : latest) {
      columns.add(
          new Column(
              night,
              (latest.size() - 1 - columns.size()) % step == 0 && columns.size() >= step - 1,
              open(night),
              List.of(
                  new Part("fixed", Templates.percent(night.fixed(), most)),
                  new Part("new", Templates.percent(night.fresh(), most)),
                  new Part("unaccepted", Templates.percent(night.waiting(), most)),
                  new Part("back", Templates.percent(night.back(), most)),
                  new Part("known", Templates.percent(night.known(), most)))));
    }
    return new Trend(columns, nights);
  }

  /** Counts the runs that tested something else, or is empty. */
  String unlike() {
    long count = nights.stream().filter(night -> !night.alike()).count();
    return count == 0 ? "" : PlainText.count(count, "recorded run");
  }

  private static int open(History.Night night) {
    return night.fresh() + night.waiting() + night.known() + night.back();
  }
}
