package dev.placecheck.isolation.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/** Waits for what other processes do. */
final class Waiting {
  private Waiting() {}

  static void until(String what, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + UnrulyAdapter.AMPLE.toNanos();
    while (!condition.call()) {
      assertThat(System.nanoTime() - deadline).as("waiting until " + what).isNegative();
      Thread.sleep(10);
    }
  }

  /** Returns the process of the scheduler that was told to loop with that file. */
  static ProcessHandle forLoop(Path mark) throws Exception {
    until("the scheduler loops", () -> Files.readString(mark).endsWith("\n"));
    return ProcessHandle.of(Long.parseLong(Files.readString(mark).strip())).orElseThrow();
  }

  /** An orphan that nobody reaps stays listed, but without its command. */
  static void untilGone(ProcessHandle process) throws Exception {
    until("the worker is gone", () -> process.info().command().isEmpty());
  }

  static Path newMark() throws IOException {
    return Files.createTempFile(Path.of("target").toAbsolutePath(), "loop", ".pid");
  }
}
