package dev.placecheck.oracle.samples.badtype;

import dev.placecheck.oracle.SpecFunction;

public final class Fraction {
  private Fraction() {}

  @SpecFunction
  public static double half() {
    return 0.5;
  }
}
