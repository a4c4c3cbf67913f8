package dev.placecheck.model.internal;

/** Ends a validation at its first problem. It never leaves {@link CaseValidator}. */
final class Malformed extends Exception {
  private static final long serialVersionUID = 1;

  private final String place;
  private final String text;

  /** The place is {@code section[index]} followed by {@code rest}. */
  Malformed(String section, int index, String rest, String cause, String advice) {
    super(cause, null, false, false);
    this.place = section + "[" + index + "]" + rest;
    this.text = cause + "\n" + advice;
  }

  CaseProblem problem() {
    return new CaseProblem(place, text);
  }
}
