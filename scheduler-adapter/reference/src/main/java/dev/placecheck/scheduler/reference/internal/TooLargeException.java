package dev.placecheck.scheduler.reference.internal;

/** A number does not fit Choco's integers. */
public final class TooLargeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public TooLargeException(String what, long value, long limit) {
    super(what + " is " + value + ", and Choco's integers allow " + limit);
  }
}
