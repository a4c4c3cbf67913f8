package dev.placecheck.report.internal;

import java.util.ArrayList;
import java.util.List;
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
    List<History.Night> latest =
        nights.subList(Math.max(0, nights.size() - MOST_COLUMNS), nights.size());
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
                  new Part("back", Templates.percent(night.back(), most)),
                  new Part("known", Templates.percent(night.known(), most)))));
    }
    return new Trend(columns, nights);
  }

  private static int open(History.Night night) {
    return night.fresh() + night.known() + night.back();
  }
}
