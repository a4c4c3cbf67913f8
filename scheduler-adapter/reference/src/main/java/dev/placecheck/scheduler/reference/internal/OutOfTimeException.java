package dev.placecheck.scheduler.reference.internal;

/** The time limit passed before the model was whole. */
public final class OutOfTimeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  OutOfTimeException() {}
}
