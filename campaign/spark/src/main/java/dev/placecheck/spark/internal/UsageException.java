package dev.placecheck.spark.internal;

/** A mistake of the user. Its message is shown with no stack trace. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }
}
