package dev.placecheck.oracle.internal;

import java.util.List;

/**
 * What the specification says of a case.
 *
 * @param violations each rule or constraint that fails, the earliest first
 */
public record Verdict(List<Violation> violations) {
  public static final Verdict HOLDS = new Verdict(List.of());

  public boolean holds() {
    return violations.isEmpty();
  }

  public Violation first() {
    return violations.get(0);
  }
}
