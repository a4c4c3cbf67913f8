package dev.placecheck.fuzzer.internal;

import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Verdict;

/** A case and the oracle's verdict on it. */
public record Sample(Trial trial, Verdict verdict) {
  public boolean holds() {
    return verdict.holds();
  }
}
