package dev.placecheck.scheduler.kubernetes.internal;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.WorkFolder;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/** A control plane with a scheduler, which is stopped as a whole. */
final class LocalCluster implements AutoCloseable {
  static final String SCHEDULER = "kube-scheduler";
  private static final Duration USAGE_LIMIT = Duration.ofSeconds(30);

  /** With this feature, an idle scheduler tries pods again that have had their answer. */
  private static final String EAGER_RETRIES = "SchedulerPopFromBackoffQ";

  /** A server's sockets close a moment before its exit is known. */
  private static final Duration EXIT_DELAY = Duration.ofMillis(500);

  private final Programs programs;
  private final SchedulerConfiguration configuration;
  private final AtomicLong batches = new AtomicLong();
  private final Deque<Runnable> closers = new ConcurrentLinkedDeque<>();

  private final List<String> schedulerFlags = new ArrayList<>(List.of("--secure-port=0"));
  private final Path folder;
  private final ControlPlane controlPlane;
  private final Namespaces namespaces;
  private final DecisionListener decisions;

  private volatile Server scheduler;

  /** Returns once the scheduler has made a first decision. */
  LocalCluster(Programs programs, SchedulerConfiguration configuration) {
    this.programs = programs;
    this.configuration = configuration;
    try {
      WorkFolder work = new WorkFolder("kubernetes");
      closers.push(work::close);
      folder = work.path();
      controlPlane = ControlPlane.start(programs, folder);
      closers.push(controlPlane::close);
      namespaces = new Namespaces(controlPlane.api());
      decisions = new DecisionListener(controlPlane.api());
      closers.push(decisions::close);
      controlPlane.servers().forEach(this::failDecisionsOnExit);
      Path file =
          WorkFolder.writeSecret(
              folder,
              "scheduler.json",
              configuration
                  .adapted(controlPlane.writeKubeconfig(), decisions.extenderUrl())
                  .toString());
      schedulerFlags.add("--config=" + file);
      if (schedulerSays("--help").contains(EAGER_RETRIES + "=true|false")) {
        schedulerFlags.add("--feature-gates=" + EAGER_RETRIES + "=false");
      }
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
        new Server(SCHEDULER, folder, programs.scheduler(), schedulerFlags.toArray(String[]::new));
    closers.push(started::close);
    failDecisionsOnExit(started);
    return started;
  }

  private void awaitScheduler() {
    try {
      ask(List.of(), Mapping.NONE, true);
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
    return schedulerSays("--version")
        .lines()
        .findFirst()
        .orElse("unknown")
        .replaceFirst("^Kubernetes v", "");
  }

  private String schedulerSays(String flag) {
    try (Server asked = new Server("usage", folder, programs.scheduler(), flag)) {
      return asked.endsWithin(USAGE_LIMIT) ? asked.output() : "";
    } catch (IOException e) {
      throw new ClusterFailure("cannot run " + programs.scheduler(), e);
    }
  }

  ApiClient api() {
    return controlPlane.api();
  }

  /**
   * Leaves no node or pod behind, which a case that has the cluster to itself would see.
   *
   * @param shared whether there is more than one case in the cluster meanwhile
   */
  List<Answer> ask(List<Question> questions, Mapping mapping, boolean shared)
      throws TimeoutException {
    Batch batch =
        new Batch(api(), namespaces, decisions, scheduler, "batch" + batches.incrementAndGet());
    try {
      return batch.ask(questions, mapping, configuration.profile(), shared);
    } finally {
      batch.delete(controlPlane.eraser());
    }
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
