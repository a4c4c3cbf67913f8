package dev.placecheck.campaign.internal.job;

import dev.placecheck.model.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of several equal parts of a run: every {@code count}-th block of each campaign.
 *
 * @param number from 1
 */
public record Shard(int number, int count) {
  public static final Shard WHOLE = new Shard(1, 1);
  private static final int MOST = 100_000;
  private static final Pattern SYNTAX = Pattern.compile("\\s*(\\d{1,9})\\s*/\\s*(\\d{1,9})\\s*");

  public Shard {
    if (number < 1 || number > count || count > MOST) {
      throw bad(number + "/" + count);
    }
  }

  public static Shard parse(String text) {
    Matcher parts = SYNTAX.matcher(text);
    if (!parts.matches()) {
      throw bad(text);
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  private static BadInputException bad(String text) {
    return new BadInputException(
        "'"
            + text
            + "' is not a shard\nWrite I/N, such as 2/3, with I from 1 to N and N at most "
            + MOST
            + ".");
  }

  /** Returns this shard's first block at or after that one. */
  public long firstBlockFrom(long block) {
    return block + Math.floorMod(number - 1 - block, count);
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
