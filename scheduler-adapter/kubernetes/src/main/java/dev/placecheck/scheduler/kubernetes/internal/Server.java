package dev.placecheck.scheduler.kubernetes.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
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
  private static final long STOP_SECONDS = 10;
  private static final int LOG_BYTES = 1 << 18;
  private static final int LAST_LINES = 8;

  private final String name;
  private final Path log;
  private final Process guard;

  Server(String name, Path folder, Path program, String... arguments) throws IOException {
    this.name = name;
    log = folder.resolve(name + ".log");
    List<String> command =
        new ArrayList<>(List.of("sh", "-c", guardScript(), name, program.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().retainAll(Set.of("PATH"));
    environment.put("HOME", folder.toString());
    environment.put("GOGC", "400"); // Small heaps and much garbage: fewer collections save CPU.
    guard = builder.start();
  }

  private static String guardScript() throws IOException {
    try (InputStream in = requireNonNull(Server.class.getResourceAsStream("guard.sh"))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  String name() {
    return name;
  }

  boolean isAlive() {
    return guard.isAlive();
  }

  /** Runs an action when the process has ended, for whatever reason. */
  @SuppressWarnings("FutureReturnValueIgnored")
  void onExit(Runnable action) {
    guard.onExit().thenRun(action);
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
      return guard.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw ClusterFailure.interrupted();
    }
  }

  /** Describes the end of a process that has ended. */
  String lastWords() {
    return name + " exited with status " + guard.exitValue() + "\n" + lastLines();
  }

  String lastLines() {
    List<String> lines = output().lines().toList();
    return String.join("\n", lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()));
  }

  /** Returns the end of what it has printed. */
  String output() {
    try (InputStream in = Files.newInputStream(log)) {
      in.skipNBytes(Math.max(0, Files.size(log) - LOG_BYTES));
      return new String(in.readNBytes(LOG_BYTES), UTF_8);
    } catch (IOException e) {
      return "its log cannot be read: " + e;
    }
  }

  @Override
  public void close() {
    // The user's binary may be a script with children, of which the guard knows nothing.
    guard
        .children()
        .flatMap(ProcessHandle::descendants)
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
    release(guard);
  }

  /** Ends the input of a process that waits for just that, and waits for it even if interrupted. */
  static void release(Process process) {
    try {
      process.getOutputStream().close();
    } catch (IOException alreadyGone) {
      return;
    }
    process.onExit().completeOnTimeout(process, STOP_SECONDS, TimeUnit.SECONDS).join();
  }
}
