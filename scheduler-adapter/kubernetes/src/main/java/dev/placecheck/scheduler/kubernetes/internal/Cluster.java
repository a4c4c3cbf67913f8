package dev.placecheck.scheduler.kubernetes.internal;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/** A control plane with a scheduler, which is stopped as a whole. */
final class Cluster implements AutoCloseable {
  private static final String SCHEDULER = "kube-scheduler";
  private static final Duration VERSION_LIMIT = Duration.ofSeconds(30);

  /** A server's sockets close a moment before its exit is known. */
  private static final Duration EXIT_DELAY = Duration.ofMillis(500);

  private final Programs programs;
  private final SchedulerConfiguration configuration;
  private final AtomicLong batches = new AtomicLong();
  private final Deque<Runnable> closers = new ConcurrentLinkedDeque<>();
  private final Path folder;
  private final ControlPlane controlPlane;
  private final Decisions decisions;
  private final Path configurationFile;
  private volatile Server scheduler;

  /** Returns once the scheduler has made a first decision. */
  Cluster(Programs programs, SchedulerConfiguration configuration) {
    this.programs = programs;
    this.configuration = configuration;
    try {
      WorkFolder work = new WorkFolder();
      closers.push(work::close);
      folder = work.path();
      controlPlane = ControlPlane.start(programs, folder);
      closers.push(controlPlane::close);
      decisions = new Decisions(controlPlane.api());
      closers.push(decisions::close);
      controlPlane.servers().forEach(this::failDecisionsOnExit);
      configurationFile =
          Files.writeString(
              folder.resolve("scheduler.json"),
              configuration
                  .adapted(controlPlane.writeKubeconfig(), decisions.extenderUrl())
                  .toString());
      scheduler = startScheduler();
      awaitScheduler();
    } catch (IOException e) {
      close();
      throw new ClusterFailure("cannot start a cluster", e);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private Server startScheduler() throws IOException {
    Server started =
        new Server(
            SCHEDULER,
            folder,
            programs.scheduler(),
            "--config=" + configurationFile,
            "--secure-port=0");
    closers.push(started::close);
    failDecisionsOnExit(started);
    return started;
  }

  private void awaitScheduler() {
    try {
      ask(List.of());
    } catch (TimeoutException e) {
      throw new ClusterFailure(SCHEDULER + " schedules nothing\n" + scheduler.lastLines());
    } catch (ClusterFailure failure) {
      throw deadScheduler().map(dead -> new ClusterFailure(dead.lastWords())).orElse(failure);
    }
  }

  private void failDecisionsOnExit(Server server) {
    server.onExit(() -> decisions.failAll(new ClusterFailure(server.name() + " exited")));
  }

  /** Returns what the scheduler's binary says of itself. */
  String schedulerVersion() {
    try (Server asked = new Server("version", folder, programs.scheduler(), "--version")) {
      return asked.endsWithin(VERSION_LIMIT)
          ? asked.output().lines().findFirst().orElse("unknown").replaceFirst("^Kubernetes v", "")
          : "unknown";
    } catch (IOException e) {
      throw new ClusterFailure("cannot run " + programs.scheduler(), e);
    }
  }

  List<Answer> ask(List<Question> questions) throws TimeoutException {
    return new Batch(controlPlane.api(), decisions, scheduler, "batch" + batches.incrementAndGet())
        .ask(questions, configuration.profile());
  }

  /** Returns the scheduler if it has exited while the other servers run. */
  Optional<Server> deadScheduler() {
    return scheduler.endsWithin(EXIT_DELAY) && controlPlane.isAlive()
        ? Optional.of(scheduler)
        : Optional.empty();
  }

  /** Replaces a scheduler that died or hangs, which is much quicker than a new cluster. */
  void restartScheduler() {
    if (!controlPlane.isAlive()) {
      throw new ClusterFailure("the control plane is down");
    }
    scheduler.close();
    try {
      scheduler = startScheduler();
    } catch (IOException e) {
      throw new ClusterFailure("cannot run " + programs.scheduler(), e);
    }
    awaitScheduler();
  }

  @Override
  public void close() {
    for (Runnable closer = closers.poll(); closer != null; closer = closers.poll()) {
      closer.run();
    }
  }
}
