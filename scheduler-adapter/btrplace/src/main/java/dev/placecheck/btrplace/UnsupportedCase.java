package dev.placecheck.btrplace;

/** A case that BtrPlace's API cannot express, or refuses by design. */
final class UnsupportedCase extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;

  UnsupportedCase(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  String reason() {
    return reason;
  }
}
