package dev.placecheck.oracle.samples.instance;

import dev.placecheck.oracle.SpecFunction;

public final class NotStatic {
  @SpecFunction
  public long one() {
    return 1;
  }
}
