package dev.placecheck.report.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Text in aligned columns. */
public final class Table {
  private final String alignment;
  private final List<List<String>> rows = new ArrayList<>();

  /**
   * Starts a table.
   *
   * @param alignment a letter for each column: l for left, r for right
   */
  public Table(String alignment) {
    this.alignment = alignment;
  }

  public Table row(String... cells) {
    return row(List.of(cells));
  }

  public Table row(List<String> cells) {
    rows.add(cells.stream().map(PlainText::line).toList());
    return this;
  }

  @Override
  public String toString() {
    int[] widths = new int[alignment.length()];
    rows.forEach(
        row -> Arrays.setAll(widths, i -> Math.max(widths[i], PlainText.width(row.get(i)))));
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int i = 0; i < widths.length; i++) {
        String gap = " ".repeat(widths[i] - PlainText.width(row.get(i)));
        line.add(alignment.charAt(i) == 'l' ? row.get(i) + gap : gap + row.get(i));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
