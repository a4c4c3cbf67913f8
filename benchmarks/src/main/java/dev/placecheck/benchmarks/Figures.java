package dev.placecheck.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Takes and prints measurements. */
final class Figures {
  private Figures() {}

  static double seconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /**
   * Times each work in turn, round after round, so that a slow spell of the machine hits all alike;
   * returns their medians.
   */
  static double[] sideBySide(int warmUps, int rounds, Runnable... works) {
    double[][] times = new double[works.length][warmUps + rounds];
    for (int round = 0; round < warmUps + rounds; round++) {
      for (int i = 0; i < works.length; i++) {
        times[i][round] = seconds(works[i]);
      }
    }
    return Arrays.stream(times)
        .mapToDouble(each -> median(Arrays.stream(each).skip(warmUps)))
        .toArray();
  }

  static void heading(String... cells) {
    row((Object[]) cells);
    System.out.println("|---".repeat(cells.length) + "|");
  }

  static void row(Object... cells) {
    System.out.println(Arrays.stream(cells).map(Figures::text).collect(joining(" | ", "| ", " |")));
  }

  static String text(Object cell) {
    return cell instanceof Double number
        ? String.format(
            Locale.ROOT, number >= 100 || number == Math.rint(number) ? "%,.0f" : "%.2f", number)
        : cell.toString();
  }
}
