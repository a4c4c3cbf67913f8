package dev.placecheck.model.internal;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Words for messages about a name that is not known. */
public final class Spelling {
  private static final int LONGEST_SHOWN = 60;
  private static final int MOST_LISTED = 12;

  private Spelling() {}

  /** Returns the user's text in quotes, on one line, and cut if it is long. */
  public static String quote(String text) {
    String shown = text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
    return '"' + shown.replaceAll("\\p{Cc}", "\uFFFD") + '"';
  }

  /** Returns a sentence that suggests the nearest known name, or else lists the first ones. */
  public static String advice(String wrong, Collection<String> known) {
    return nearest(wrong, known)
        .map(name -> "Did you mean " + quote(name) + "?")
        .orElseGet(() -> choices(known));
  }

  /** Returns the first known name that is fewest slips of the hand away, if any is near. */
  public static Optional<String> nearest(String wrong, Collection<String> known) {
    if (wrong.length() > LONGEST_SHOWN) {
      return Optional.empty();
    }
    String best = null;
    int bound = Math.max(1, wrong.length() / 3) + 1;
    for (String name : known) {
      if (Math.abs(name.length() - wrong.length()) < bound) {
        int distance = distance(wrong.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        if (distance < bound) {
          best = name;
          bound = distance;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private static String choices(Collection<String> known) {
    if (known.isEmpty()) {
      return "There is none to choose from.";
    }
    String first =
        known.stream().limit(MOST_LISTED).map(Spelling::quote).collect(Collectors.joining(", "));
    return "Use one of " + first + (known.size() > MOST_LISTED ? ", ..." : ".");
  }

  /** Counts insertions, deletions, substitutions and swaps of neighbours. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int substitution = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(substitution, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
