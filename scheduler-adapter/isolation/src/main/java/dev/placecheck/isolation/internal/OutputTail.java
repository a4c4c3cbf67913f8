package dev.placecheck.isolation.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Drains a process's output, so that a flood blocks nothing, and keeps the end of it. */
final class OutputTail {
  private static final int KEPT_CHARS = 2000;
  private static final long LAST_WORDS_MILLIS = 1000;

  private final Thread reader;
  private volatile String tail = "";

  OutputTail(InputStream output) {
    reader = Lifetime.daemon("worker-output", () -> drain(output));
    reader.start();
  }

  private void drain(InputStream output) {
    byte[] buffer = new byte[1 << 16];
    try (output) {
      for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
        if (WorkerCommand.SHOWS_OUTPUT) {
          System.err.write(buffer, 0, count);
        }
        int kept = Math.min(count, KEPT_CHARS);
        String text = tail + new String(buffer, count - kept, kept, StandardCharsets.UTF_8);
        tail = text.substring(Math.max(0, text.length() - KEPT_CHARS));
      }
    } catch (IOException closed) {
      // The process is gone, and the tail holds what it said.
    }
  }

  /** Returns the end of the output of a process that has ended. */
  String lastWords() throws InterruptedException {
    reader.join(LAST_WORDS_MILLIS);
    return tail.strip();
  }
}
