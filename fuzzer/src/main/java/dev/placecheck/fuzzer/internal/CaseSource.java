package dev.placecheck.fuzzer.internal;

/** The cases of one campaign, in numbered blocks. Thread-safe. */
public interface CaseSource {
  /** Returns what the campaign tests. */
  Subject subject();

  /** Returns a block, which depends on nothing but its number and how the source was made. */
  Block block(long number);
}
