package dev.placecheck.scheduler.kubernetes.internal;

import dev.placecheck.scheduler.internal.Tether;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A process that cannot outlive this JVM. It inherits no kubeconfig, proxy or other setting. */
final class Server implements AutoCloseable {
  private static final Duration START_LIMIT = Duration.ofMinutes(2);
  private static final long POLL_MILLIS = 100;
  private static final int KEPT_BYTES = 1 << 18;
  private static final int LAST_LINES = 8;

  private final String name;
  private final Tether tether;
  private final Process process;
  private volatile boolean closed;

  Server(String name, Path folder, Path program, String... arguments) throws IOException {
    this.name = name;
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    Map<String, String> environment = builder.environment();
    environment.keySet().retainAll(Set.of("PATH"));
    environment.put("HOME", folder.toString());
    environment.put("GOGC", "400"); // Small heaps and much garbage: fewer collections save CPU.
    if (!name.equals(LocalCluster.SCHEDULER)) {
      // Go's idle threads spin, on cores that the other servers need.
      environment.put(
          "GOMAXPROCS",
          Integer.toString(Math.max(1, Runtime.getRuntime().availableProcessors() / 2)));
    }
    tether = new Tether(builder, Duration.ZERO, KEPT_BYTES, /* shown= */ false);
    process = tether.process();
    process.getOutputStream().close();
  }

  String name() {
    return name;
  }

  boolean wasClosed() {
    return closed;
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Runs an action when the process has ended, for whatever reason. */
  @SuppressWarnings("FutureReturnValueIgnored")
  void onExit(Runnable action) {
    process.onExit().thenRun(action);
  }

  /** Waits until a condition holds; it is a failure if the process ends first. */
  void awaitReady(BooleanSupplier ready) {
    long deadline = System.nanoTime() + START_LIMIT.toNanos();
    while (!ready.getAsBoolean()) {
      if (endsWithin(Duration.ofMillis(POLL_MILLIS))) {
        throw new ClusterFailure(lastWords());
      }
      if (System.nanoTime() - deadline > 0) {
        throw new ClusterFailure(
            name + " is not ready after " + START_LIMIT.toSeconds() + " s\n" + lastLines());
      }
    }
  }

  boolean endsWithin(Duration limit) {
    try {
      return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw ClusterFailure.interrupted();
    }
  }

  /** Describes the end of a process that has ended. */
  String lastWords() {
    return name + " exited with status " + process.exitValue() + "\n" + lastLines();
  }

  String lastLines() {
    List<String> lines = output().lines().toList();
    return String.join("\n", lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()));
  }

  /** Returns the end of what it has printed. */
  String output() {
    return tether.output();
  }

  @Override
  public void close() {
    closed = true;
    tether.close();
  }
}
