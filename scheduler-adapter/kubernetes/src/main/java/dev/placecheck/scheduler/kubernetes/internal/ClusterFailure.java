package dev.placecheck.scheduler.kubernetes.internal;

import java.util.concurrent.CancellationException;

/** The cluster did not do what a question needed, so that no answer came. */
final class ClusterFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  ClusterFailure(String message) {
    super(message);
  }

  ClusterFailure(String message, Throwable cause) {
    super(message + ": " + cause, cause);
  }

  /** Keeps the thread's flag, and returns what to throw. */
  static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException("interrupted while waiting for Kubernetes");
  }
}
