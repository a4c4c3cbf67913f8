package dev.placecheck.model;

/**
 * A mistake of the user, as opposed to one of the scheduler or of placecheck. Its message is whole
 * and is shown with no stack trace: it names the offending value, and advises on the next line.
 */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Reports a mistake. */
  public BadInputException(String message) {
    super(message);
  }

  /** Reports a mistake that showed as another exception. */
  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
