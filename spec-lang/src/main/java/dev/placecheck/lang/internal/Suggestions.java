package dev.placecheck.lang.internal;

import java.util.Collection;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
public final class Suggestions {
  private Suggestions() {}

  /** Returns the first of the nearest candidates, whatever their letter case, if any is near. */
  public static Optional<String> closest(String name, Collection<String> candidates) {
    String wanted = Names.key(name);
    int best = Math.min(3, (wanted.length() + 1) / 3) + 1;
    String closest = null;
    for (String candidate : candidates) {
      String key = Names.key(candidate);
      int distance = Math.abs(key.length() - wanted.length()) < best ? distance(wanted, key) : best;
      if (distance < best) {
        best = distance;
        closest = candidate;
      }
    }
    return Optional.ofNullable(closest);
  }

  static Optional<String> didYouMean(String name, Collection<String> candidates) {
    return closest(name, candidates).map(closest -> "did you mean `" + closest + "`?");
  }

  /** Counts insertions, deletions, replacements and swaps of neighbours. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
