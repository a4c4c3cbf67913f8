package dev.placecheck.scheduler.kubernetes.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.scheduler.internal.Lifetime;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** The few calls to the API server that questions need. It trusts that one server's certificate. */
final class ApiClient implements AutoCloseable {
  private static final String NAMESPACES = "namespaces";
  private static final String NODES = "nodes";
  private static final String API = "/api/v1/";
  private static final String JSON = "application/json";
  private static final int REQUEST_LIMIT_MILLIS = 60_000;
  private static final int MISSING = 404;
  private static final int CONFLICT = 409;
  private static final int ILLEGAL = 422;

  /** The statuses that blame the object, and not the server or the caller. */
  private static final Set<Integer> OBJECTIONS = Set.of(400, 403, MISSING, CONFLICT, 413, ILLEGAL);

  /** The JDK keeps five open, and a new one costs a handshake. */
  private static final int CONNECTIONS = 5;

  private final String url;
  private final String token;
  private final SSLSocketFactory sockets;
  private final ExecutorService senders =
      Executors.newFixedThreadPool(CONNECTIONS, ApiClient::daemon);

  private record Reply(int status, String body) {}

  /**
   * What came of creating an object.
   *
   * @param body the object as it is stored, or a status that says why it is invalid
   */
  record Creation(int status, JsonNode body) {
    boolean isValid() {
      return !OBJECTIONS.contains(status);
    }

    /** Returns whether the object was understood, and broke a rule or named what is not there. */
    boolean isIllegal() {
      return status == ILLEGAL || status == MISSING;
    }

    String message() {
      return body.path("message").asText();
    }

    /** Returns why the cluster does not hold all that was sent. */
    Optional<String> objectionTo(JsonNode sent) {
      return isValid()
          ? firstDropped(sent, body).map(path -> "the API server drops " + path)
          : Optional.of(message());
    }

    /**
     * Values may be respelt, and empty ones left out, so this looks only for keys that are gone.
     */
    private static Optional<String> firstDropped(JsonNode sent, JsonNode stored) {
      if (sent.isValueNode()) {
        boolean empty = sent.isTextual() ? sent.asText().isEmpty() : !sent.asBoolean();
        return stored.isMissingNode() && !empty ? Optional.of("") : Optional.empty();
      }
      for (int i = 0; sent.isArray() && i < sent.size(); i++) {
        Optional<String> inside = firstDropped(sent.path(i), stored.path(i));
        if (inside.isPresent()) {
          return inside;
        }
      }
      for (Map.Entry<String, JsonNode> member : sent.properties()) {
        Optional<String> inside = firstDropped(member.getValue(), stored.path(member.getKey()));
        if (inside.isPresent()) {
          return Optional.of("/" + member.getKey() + inside.get());
        }
      }
      return Optional.empty();
    }
  }

  ApiClient(String url, String token, Path certificate) throws IOException {
    this.url = url;
    this.token = token;
    sockets = trusting(certificate).getSocketFactory();
  }

  static Thread daemon(Runnable task) {
    return Lifetime.daemon("kubernetes", task);
  }

  private static SSLContext trusting(Path certificates) throws IOException {
    try (InputStream in = Files.newInputStream(certificates)) {
      KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
      store.load(null, null);
      for (Certificate certificate :
          CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        store.setCertificateEntry("certificate" + store.size(), certificate);
      }
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(store);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new IOException("cannot trust " + certificates, e);
    }
  }

  boolean isReady() {
    try {
      return await(start("GET", "/readyz", null)).status() / 100 == 2;
    } catch (ClusterFailure notYet) {
      return false;
    }
  }

  Creation createOrReplaceNamespace(JsonNode namespace) {
    Creation creation = create(namespace);
    return creation.status() == CONFLICT
        ? write("PUT", NAMESPACES + "/" + NodesAndPods.nameOf(namespace), namespace)
        : creation;
  }

  /** Creates a node, a pod or a namespace. */
  Creation create(JsonNode object) {
    return write("POST", collectionOf(object), object);
  }

  /** Returns what would come of creating it, with no field that the server does not know. */
  Creation dryRun(JsonNode object) {
    return write("POST", collectionOf(object) + "?dryRun=All&fieldValidation=Strict", object);
  }

  private static String collectionOf(JsonNode object) {
    return switch (object.path("kind").asText()) {
      case "Node" -> NODES;
      case "Namespace" -> NAMESPACES;
      default -> podsOf(NodesAndPods.namespaceOf(object));
    };
  }

  private static String pathOfCollection(JsonNode object) {
    return object.path("kind").asText().equals(NodesAndPods.BUDGET)
        ? "/apis/policy/v1/"
            + podsOf(NodesAndPods.namespaceOf(object)).replaceFirst("pods$", "poddisruptionbudgets")
        : API + collectionOf(object);
  }

  private static String pathOf(JsonNode object) {
    return pathOfCollection(object) + "/" + URLEncoder.encode(NodesAndPods.nameOf(object), UTF_8);
  }

  /** Returns an object as it is stored. */
  ObjectNode read(JsonNode object) {
    return (ObjectNode) creationOf(await(start("GET", pathOf(object), null))).body();
  }

  String text(String path) {
    return await(start("GET", path, null)).body();
  }

  /**
   * Makes a call, and returns why the API server would not have it. What is deleted may be gone
   * already.
   */
  Optional<String> perform(Operation call) {
    ObjectNode object = call.object();
    if (call.verb() == Operation.Verb.CREATE) {
      // A budget's status can only be written afterwards.
      JsonNode sent =
          call.kind().equals(NodesAndPods.BUDGET) ? object.deepCopy().without("status") : object;
      return creationOf(await(start("POST", pathOfCollection(object), sent))).objectionTo(sent);
    }
    if (call.verb() != Operation.Verb.PATCH) {
      await(
          start(
              "DELETE",
              pathOf(object)
                  + "?gracePeriodSeconds="
                  + (call.verb() == Operation.Verb.STOP ? Operation.GRACE_SECONDS : 0),
              null));
      return Optional.empty();
    }
    // HttpURLConnection has no PATCH.
    Creation put;
    do {
      put =
          creationOf(
              await(
                  start(
                      "PUT",
                      pathOf(object) + (call.part().isEmpty() ? "" : "/" + call.part()),
                      call.patched(read(object)))));
    } while (put.status() == CONFLICT);
    return put.isValid() ? Optional.empty() : Optional.of(put.message());
  }

  private static String podsOf(String namespace) {
    return NAMESPACES + "/" + URLEncoder.encode(namespace, UTF_8) + "/pods";
  }

  /** Creates several at once, and returns when all are stored. */
  List<Creation> createAll(List<? extends JsonNode> objects) {
    List<Future<Reply>> started =
        objects.stream().map(object -> start("POST", API + collectionOf(object), object)).toList();
    List<Creation> creations = new ArrayList<>();
    started.forEach(reply -> creations.add(creationOf(await(reply))));
    return creations;
  }

  private Creation write(String method, String path, JsonNode object) {
    return creationOf(await(start(method, API + path, object)));
  }

  private static Creation creationOf(Reply reply) {
    try {
      return new Creation(reply.status(), Json.MAPPER.readTree(reply.body()));
    } catch (JsonProcessingException e) {
      throw new ClusterFailure("the API server's reply is not JSON", e);
    }
  }

  /** Deletes the pods and nodes that have a label. No kubelet is there to end a grace period. */
  void deleteAll(Collection<String> namespaces, String label, String value) {
    String query =
        "?gracePeriodSeconds=0&labelSelector=" + URLEncoder.encode(label + "=" + value, UTF_8);
    for (String collection :
        Stream.concat(namespaces.stream().map(ApiClient::podsOf), Stream.of(NODES)).toList()) {
      await(start("DELETE", API + collection + query, null));
    }
  }

  /** Returns a line of JSON for each pod, or each that has no node, then for each change to one. */
  InputStream watchPods(boolean all) throws IOException {
    return connection(
            API
                + "pods?watch=true&resourceVersion=0"
                + (all ? "" : "&fieldSelector=spec.nodeName%3D"))
        .getInputStream();
  }

  /** It takes a fraction of the CPU time that HttpClient does. */
  private HttpsURLConnection connection(String path) throws IOException {
    HttpsURLConnection connection =
        (HttpsURLConnection) URI.create(url + path).toURL().openConnection(Proxy.NO_PROXY);
    connection.setSSLSocketFactory(sockets);
    connection.setConnectTimeout(REQUEST_LIMIT_MILLIS);
    connection.setRequestProperty("Authorization", "Bearer " + token);
    connection.setRequestProperty("Accept", JSON);
    return connection;
  }

  private Future<Reply> start(String method, String path, @Nullable JsonNode object) {
    try {
      return senders.submit(() -> send(method, path, object));
    } catch (RejectedExecutionException e) {
      throw new ClusterFailure("the cluster is closed", e);
    }
  }

  private Reply send(String method, String path, @Nullable JsonNode object) throws IOException {
    HttpsURLConnection connection = connection(path);
    connection.setRequestMethod(method);
    connection.setReadTimeout(REQUEST_LIMIT_MILLIS);
    if (object != null) {
      connection.setRequestProperty("Content-Type", JSON);
      connection.setDoOutput(true);
      Json.MAPPER.writeValue(connection.getOutputStream(), object);
    }
    int status = connection.getResponseCode();
    try (InputStream in =
        status / 100 == 2 ? connection.getInputStream() : connection.getErrorStream()) {
      return new Reply(status, in == null ? "" : new String(in.readAllBytes(), UTF_8));
    }
  }

  private static Reply await(Future<Reply> started) {
    try {
      Reply reply = started.get();
      if (reply.status() / 100 != 2 && !OBJECTIONS.contains(reply.status())) {
        throw new ClusterFailure("the API server answered " + reply.status() + ": " + reply.body());
      }
      return reply;
    } catch (ExecutionException e) {
      throw new ClusterFailure("the API server did not answer", e);
    } catch (InterruptedException e) {
      throw ClusterFailure.interrupted();
    }
  }

  /** What is still queued fails at once without the server, which frees those who wait for it. */
  @Override
  public void close() {
    senders.shutdown();
  }
}
