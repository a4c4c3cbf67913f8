package dev.placecheck.scheduler.process.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Drains a program's standard error, so that it never fills, and keeps its end. */
final class ErrorTail {
  private static final int KEPT_BYTES = 1500;
  private static final long LAST_WORDS_MILLIS = 500;

  private final Thread reader;
  private volatile byte[] tail = new byte[0];

  ErrorTail(InputStream errors, boolean shown) {
    reader = new Thread(() -> drain(errors, shown), "placecheck-program-errors");
    reader.setDaemon(true);
    reader.start();
  }

  private void drain(InputStream errors, boolean shown) {
    byte[] buffer = new byte[1 << 16];
    try (errors) {
      for (int count = errors.read(buffer); count >= 0; count = errors.read(buffer)) {
        if (shown) {
          System.err.write(buffer, 0, count);
        }
        byte[] before = tail;
        int fresh = Math.min(count, KEPT_BYTES);
        int old = Math.min(before.length, KEPT_BYTES - fresh);
        tail =
            ByteBuffer.allocate(old + fresh)
                .put(before, before.length - old, old)
                .put(buffer, count - fresh, fresh)
                .array();
      }
    } catch (IOException closed) {
      // The program is gone, and the tail holds what it said.
    }
  }

  /** Returns a clause to add to a message about a program that has ended, or "" if it was mute. */
  String lastWords() throws InterruptedException {
    reader.join(LAST_WORDS_MILLIS);
    String text = new String(tail, UTF_8).replaceAll("[\\p{Cc}&&[^\\n\\t]]", "").strip();
    return text.isEmpty()
        ? ""
        : "; its standard error ends with:\n" + text.indent(4).stripTrailing();
  }
}
