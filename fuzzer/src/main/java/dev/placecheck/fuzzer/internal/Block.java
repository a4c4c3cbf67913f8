package dev.placecheck.fuzzer.internal;

import java.util.BitSet;
import java.util.List;

/**
 * Consecutive cases of a campaign. Feedback never leaves a block, so blocks can be made in any
 * order, anywhere.
 *
 * @param samples {@link #SIZE} of them, or fewer if the source has no more
 * @param decided the parts of the formula that decided a verdict, as {@link FormulaParts} numbers
 *     them
 * @param oracleNanos the part of the time to make it that the oracle took
 */
public record Block(List<Sample> samples, BitSet decided, long oracleNanos) {
  public static final int SIZE = 50;
}
