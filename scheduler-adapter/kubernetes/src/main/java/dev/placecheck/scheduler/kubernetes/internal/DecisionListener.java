package dev.placecheck.scheduler.kubernetes.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * Learns what the scheduler decides. As its last extender, this gets each pod's feasible nodes and
 * refuses them all, so that nothing binds. The pod's condition then marks the end of the attempt,
 * and is the only sign of one in which no node was feasible.
 */
final class DecisionListener implements AutoCloseable {
  private static final byte[] NO_NODE = "{\"NodeNames\":[]}".getBytes(UTF_8);
  private static final long RECONNECT_MILLIS = 100;

  /** Starts the name of a pod that must not bind. The name of a VM's pod has no full stop. */
  static final String PROBE = "probe.";

  private final Map<String, Awaited> awaited = new ConcurrentHashMap<>();
  private final String path = "/" + UUID.randomUUID();
  private final HttpServer extender;
  private final AtomicLong made = new AtomicLong();
  private final boolean living;
  private volatile Consumer<JsonNode> listener = event -> {};
  private volatile boolean closed;

  private static final class Awaited {
    final CompletableFuture<Attempt> decision = new CompletableFuture<>();
    volatile Set<String> feasible = Set.of();
  }

  /** In a living cluster it refuses only probes, and watches bound pods too. */
  DecisionListener(ApiClient api, boolean living) throws IOException {
    this.living = living;
    extender = HttpServer.create(new InetSocketAddress(ControlPlane.loopback(), 0), 0);
    extender.createContext(path, this::filter);
    // The server's thread is a daemon only if the one that starts it is.
    CompletableFuture.runAsync(extender::start, task -> ApiClient.daemon(task).start()).join();
    ApiClient.daemon(() -> watch(api)).start();
  }

  String extenderUrl() {
    return "http://" + ControlPlane.LOOPBACK + ":" + extender.getAddress().getPort() + path;
  }

  /** To be called before the pod is created. */
  Future<Attempt> expect(String pod) {
    Awaited one = new Awaited();
    awaited.put(pod, one);
    return one.decision;
  }

  /** Passes on each event of the watch from now on. */
  void tell(Consumer<JsonNode> other) {
    listener = other;
  }

  /** Returns how many decisions have come, for any batch. */
  long made() {
    return made.get();
  }

  void forget(String pod) {
    awaited.remove(pod);
  }

  void failAll(ClusterFailure failure) {
    awaited.values().forEach(one -> one.decision.completeExceptionally(failure));
  }

  private void filter(HttpExchange exchange) throws IOException {
    try (exchange) {
      JsonNode arguments = Json.MAPPER.readTree(exchange.getRequestBody());
      Awaited one = awaited.get(NodesAndPods.nameOf(arguments.path("Pod")));
      if (one != null) {
        one.feasible =
            arguments.path("NodeNames").valueStream().map(JsonNode::asText).collect(toSet());
      }
      // On a connection that is kept, Nagle's algorithm holds each body back for 40 ms.
      exchange.getResponseHeaders().set("Connection", "close");
      byte[] reply =
          living && !NodesAndPods.nameOf(arguments.path("Pod")).startsWith(PROBE)
              ? Json.MAPPER.writeValueAsBytes(
                  Json.object().set("NodeNames", arguments.path("NodeNames")))
              : NO_NODE;
      exchange.sendResponseHeaders(200, reply.length);
      exchange.getResponseBody().write(reply);
    }
  }

  /** The API server ends watches now and then. A new one starts with every pod as it is. */
  private void watch(ApiClient api) {
    try {
      while (!closed) {
        try (InputStream in = api.watchPods(living);
            MappingIterator<JsonNode> events =
                Json.MAPPER.readerFor(JsonNode.class).readValues(in)) {
          while (events.hasNextValue()) {
            JsonNode event = events.nextValue();
            listener.accept(event);
            note(event.path("object"));
          }
        } catch (IOException broken) {
          // If the server is gone, its exit fails whoever waits.
        }
        Thread.sleep(RECONNECT_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void note(JsonNode pod) {
    Awaited one = awaited.get(NodesAndPods.nameOf(pod));
    for (JsonNode condition : pod.path("status").path("conditions")) {
      if (one != null && condition.path("type").asText().equals("PodScheduled")) {
        made.incrementAndGet();
        one.decision.complete(
            new Attempt(
                one.feasible,
                condition.path("reason").asText(),
                condition.path("message").asText()));
      }
    }
  }

  @Override
  public void close() {
    closed = true; // The watch itself ends with the API server.
    extender.stop(0);
  }
}
