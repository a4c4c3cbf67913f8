package dev.placecheck.model.internal;

/**
 * Why a case is malformed.
 *
 * @param place a path into the case format, such as {@code plan[2].to}
 * @param message the offending value, then advice on the next line
 */
public record CaseProblem(String place, String message) {
  @Override
  public String toString() {
    return place + ": " + message;
  }
}
