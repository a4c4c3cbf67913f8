package dev.placecheck.isolation.internal;

import java.util.List;

/**
 * The lines of a class and of the classes nested in it. A line is reached if any part of it ran.
 *
 * @param className its binary name
 * @param sourceFile the file's name, without its package
 * @param reached line numbers, ascending
 * @param missed the other lines that hold code, ascending
 */
public record ClassCoverage(
    String className, String sourceFile, List<Integer> reached, List<Integer> missed) {
  /** Copies the lists. */
  public ClassCoverage {
    reached = List.copyOf(reached);
    missed = List.copyOf(missed);
  }
}
