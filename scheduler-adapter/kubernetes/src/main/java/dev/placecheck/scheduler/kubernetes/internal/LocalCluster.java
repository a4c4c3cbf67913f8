package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.LivingScheduler;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.WorkFolder;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A control plane with a scheduler, which is stopped as a whole. */
final class LocalCluster implements AutoCloseable {
  static final String SCHEDULER = "kube-scheduler";
  private static final Duration USAGE_LIMIT = Duration.ofSeconds(30);

  /** With this feature, an idle scheduler tries pods again that have had their answer. */
  private static final String EAGER_RETRIES = "SchedulerPopFromBackoffQ";

  /** A server's sockets close a moment before its exit is known. */
  private static final Duration EXIT_DELAY = Duration.ofMillis(500);

  private static final Duration START_LIMIT = Duration.ofMinutes(1);

  /** The metrics are read after each event, and these would be most of the text. */
  private static final List<String> LARGE_METRICS =
      List.of(
          "scheduler_framework_extension_point_duration_seconds",
          "scheduler_plugin_execution_duration_seconds",
          "scheduler_queueing_hint_execution_duration_seconds",
          "rest_client_request_duration_seconds",
          "rest_client_rate_limiter_duration_seconds",
          "rest_client_request_size_bytes",
          "rest_client_response_size_bytes",
          "kubernetes_feature_enabled");

  private final Programs programs;
  private final SchedulerConfiguration configuration;
  private final AtomicLong batches = new AtomicLong();
  private final Deque<Runnable> closers = new ConcurrentLinkedDeque<>();

  private final List<String> schedulerFlags = new ArrayList<>();
  private final Path folder;
  private final ControlPlane controlPlane;
  private final Namespaces namespaces;
  private final DecisionListener decisions;

  private final boolean living;
  private final Path kubeconfig;
  private volatile Server scheduler;
  private volatile @Nullable ApiClient metrics;
  private volatile boolean distrusted;

  /**
   * Returns once the scheduler has made a first decision.
   *
   * @param living whether it binds, retries and preempts, and serves its metrics
   */
  LocalCluster(Programs programs, SchedulerConfiguration configuration, boolean living) {
    this.living = living;
    this.programs = programs;
    this.configuration = configuration;
    try {
      WorkFolder work = new WorkFolder("kubernetes");
      closers.push(work::close);
      folder = work.path();
      controlPlane = ControlPlane.start(programs, folder);
      closers.push(controlPlane::close);
      namespaces = new Namespaces(controlPlane.api());
      decisions = new DecisionListener(controlPlane.api(), living);
      closers.push(decisions::close);
      closers.push(() -> decisions.failAll(new ClusterFailure("the cluster is closed")));
      controlPlane.servers().forEach(this::failDecisionsOnExit);
      kubeconfig = controlPlane.writeKubeconfig();
      Path file =
          WorkFolder.writeSecret(
              folder,
              "scheduler.json",
              configuration.adapted(kubeconfig, decisions.extenderUrl(), living).toString());
      schedulerFlags.add("--config=" + file);
      if (!living && schedulerSays("--help").contains(EAGER_RETRIES + "=true|false")) {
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
    List<String> flags = new ArrayList<>(schedulerFlags);
    if (living) {
      int port = ControlPlane.freePort();
      flags.addAll(controlPlane.flagsToServe(port, kubeconfig));
      flags.add("--disabled-metrics=" + String.join(",", LARGE_METRICS));
      Optional.ofNullable(metrics).ifPresent(ApiClient::close);
      ApiClient client = controlPlane.clientOf(port);
      closers.push(client::close);
      metrics = client;
    } else {
      flags.add("--secure-port=0");
    }
    Server started =
        new Server(SCHEDULER, folder, programs.scheduler(), flags.toArray(String[]::new));
    closers.push(started::close);
    failDecisionsOnExit(started);
    return started;
  }

  private void awaitScheduler() {
    try {
      if (!living) {
        ask(List.of(), Mapping.NONE, true);
      } else if (probe(firstProbe(), START_LIMIT).isEmpty()) {
        throw new TimeoutException();
      }
    } catch (TimeoutException e) {
      throw new ClusterFailure(SCHEDULER + " schedules nothing\n" + scheduler.lastLines());
    } catch (ClusterFailure failure) {
      throw deadScheduler().map(dead -> new ClusterFailure(dead.lastWords())).orElse(failure);
    }
  }

  private void failDecisionsOnExit(Server server) {
    server.onExit(
        () -> {
          if (!server.wasClosed()) {
            decisions.failAll(new ClusterFailure(server.name() + " exited"));
          }
        });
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

  Path kubeconfig() {
    return kubeconfig;
  }

  DecisionListener decisions() {
    return decisions;
  }

  QueueSignals signals() {
    return QueueSignals.in(requireNonNull(metrics).text("/metrics"));
  }

  /** Makes a call of a scenario, and returns false if it was not needed. */
  boolean perform(Operation call) {
    boolean isNamespace = call.kind().equals("Namespace");
    if (isNamespace && namespaces.has(call.object())) {
      return false;
    }
    (isNamespace ? namespaces.provide(call.object()) : api().perform(call))
        .ifPresent(
            objection -> {
              throw new LivingScheduler.Ended(new Answer.Unsupported(objection));
            });
    return true;
  }

  /**
   * Returns the names of the nodes that pass every filter for a pod, which is neither bound nor
   * kept.
   */
  Set<String> feasibleFor(ObjectNode pod, Duration limit) {
    Attempt attempt =
        probe(pod, limit).orElseThrow(() -> new LivingScheduler.Ended(new Answer.TimedOut()));
    if (attempt.about(Map.of()) instanceof Answer.Crashed crash) {
      throw new LivingScheduler.Ended(crash);
    }
    return attempt.feasible();
  }

  /**
   * Returns whether it gets to a new pod at once, which it does not while it is still at work on
   * another.
   */
  boolean isIdle() {
    return probe(firstProbe(), Duration.ofSeconds(1)).isPresent();
  }

  private ObjectNode firstProbe() {
    ObjectNode pod = NodesAndPods.pod(Json.object(), "");
    NodesAndPods.spec(pod).put("schedulerName", configuration.profile());
    return pod;
  }

  private Optional<Attempt> probe(ObjectNode pod, Duration limit) {
    String name = DecisionListener.PROBE + batches.incrementAndGet();
    pod.withObject("/metadata").put("name", name);
    NodesAndPods.spec(pod).put("preemptionPolicy", "Never");
    Future<Attempt> attempt = decisions.expect(name);
    try {
      if (!scheduler.isAlive()) {
        throw new ClusterFailure(scheduler.lastWords());
      }
      perform(Operation.of(Operation.Verb.CREATE, pod));
      return Optional.of(Batch.get(attempt, limit));
    } catch (TimeoutException e) {
      distrust();
      return Optional.empty();
    } finally {
      decisions.forget(name);
      perform(Operation.of(Operation.Verb.DELETE, pod));
    }
  }

  /** Has the scheduler replaced before the next scenario. */
  void distrust() {
    distrusted = true;
  }

  boolean isDistrusted() {
    return distrusted;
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
    distrusted = false;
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
