package dev.placecheck.scheduler.kubernetes.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.scheduler.internal.WorkFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.UUID;

/**
 * An etcd and a kube-apiserver that let no other user in. etcd listens on sockets in a private
 * folder, and the API server on a free loopback port, for a token that is made for the run.
 */
final class ControlPlane implements AutoCloseable {
  static final String LOOPBACK = "127.0.0.1";

  /**
   * Files in the servers' working folder. etcd wants their names to look like addresses. They are
   * relative, since a socket's path may have only about 100 bytes.
   */
  private static final String ETCD_CLIENTS = "unix://127.0.0.1:0";

  private static final String ETCD_PEERS = "unix://localhost:0";

  private static final int PORT_TRIES = 3;
  private static final int KEY_BITS = 2048;

  private final Path folder;
  private final String token = UUID.randomUUID().toString();
  private final List<Server> servers = new ArrayList<>();
  private final String url;
  private final ApiClient api;

  /**
   * Starts in a new subfolder; again if another program takes a port before its server binds it.
   */
  static ControlPlane start(Programs programs, Path parent) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        return new ControlPlane(programs, Files.createTempDirectory(parent, "control-plane"));
      } catch (ClusterFailure failure) {
        if (tries == PORT_TRIES
            || !String.valueOf(failure.getMessage()).contains("address already in use")) {
          throw failure;
        }
      }
    }
  }

  private ControlPlane(Programs programs, Path folder) throws IOException {
    this.folder = folder;
    int port = freePort();
    url = "https://" + LOOPBACK + ":" + port;
    try {
      startEtcd(programs.etcd());
      Server apiServer = startApiServer(programs.apiServer(), port);
      // It writes its certificate, then its key.
      apiServer.awaitReady(() -> Files.exists(folder.resolve("apiserver.key")));
      api = new ApiClient(url, token, certificate());
      apiServer.awaitReady(api::isReady);
      api.create(NodesAndPods.namespace(Json.object(), NodesAndPods.DEFAULT_NAMESPACE));
    } catch (IOException | RuntimeException e) {
      servers.forEach(Server::close);
      throw e;
    }
  }

  /** Not the JDK's loopback address, which a system property can turn into IPv6's. */
  static InetAddress loopback() throws IOException {
    return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
  }

  static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, loopback())) {
      return socket.getLocalPort();
    }
  }

  private void startEtcd(Path program) throws IOException {
    Server etcd =
        new Server(
            "etcd",
            folder,
            program,
            "--name=placecheck",
            "--data-dir=data",
            "--listen-client-urls=" + ETCD_CLIENTS,
            "--advertise-client-urls=" + ETCD_CLIENTS,
            "--listen-peer-urls=" + ETCD_PEERS,
            "--initial-advertise-peer-urls=" + ETCD_PEERS,
            "--initial-cluster=placecheck=" + ETCD_PEERS,
            "--logger=zap",
            "--snapshot-count=10000",
            "--unsafe-no-fsync");
    servers.add(etcd);
    etcd.awaitReady(() -> etcd.output().contains("serving client traffic"));
  }

  private Server startApiServer(Path program, int port) throws IOException {
    Path tokens =
        WorkFolder.writeSecret(
            folder, "tokens.csv", token + ",placecheck,placecheck,system:masters\n");
    Path key = WorkFolder.writeSecret(folder, "accounts.key", newPrivateKey());
    Server apiServer =
        new Server(
            "kube-apiserver",
            folder,
            program,
            "--etcd-servers=" + ETCD_CLIENTS,
            "--bind-address=" + LOOPBACK,
            "--advertise-address=" + LOOPBACK,
            "--external-hostname=" + LOOPBACK,
            "--secure-port=" + port,
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=127.0.1.0/24",
            "--cert-dir=" + folder,
            "--token-auth-file=" + tokens.getFileName(),
            "--anonymous-auth=false",
            "--authorization-mode=AlwaysAllow",
            "--service-account-issuer=" + url,
            "--service-account-key-file=" + key.getFileName(),
            "--service-account-signing-key-file=" + key.getFileName(),
            // The first two wait for controllers that do not run here. The next two would want a
            // class for each overhead and priority. The others only take time.
            "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition,RuntimeClass,Priority,"
                + "DefaultTolerationSeconds,LimitRanger,PodSecurity,ResourceQuota",
            "--enable-priority-and-fairness=false",
            "--profiling=false",
            "--delete-collection-workers=4",
            // These two keep etcd small over a long run.
            "--etcd-compaction-interval=1m",
            "--event-ttl=1m");
    servers.add(apiServer);
    return apiServer;
  }

  /** The API server wants one to sign service accounts' tokens, of which there will be none. */
  private static String newPrivateKey() {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(KEY_BITS);
      return "-----BEGIN PRIVATE KEY-----\n"
          + Base64.getMimeEncoder()
              .encodeToString(generator.generateKeyPair().getPrivate().getEncoded())
          + "\n-----END PRIVATE KEY-----\n";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has RSA", e);
    }
  }

  private Path certificate() {
    return folder.resolve("apiserver.crt");
  }

  /** Writes a kubeconfig that knows this cluster alone. */
  Path writeKubeconfig() throws IOException {
    ObjectNode config =
        Json.object().put("apiVersion", "v1").put("kind", "Config").put("current-context", "own");
    entry(config, "cluster")
        .put("server", url)
        .put("certificate-authority", certificate().toString());
    entry(config, "user").put("token", token);
    entry(config, "context").put("cluster", "own").put("user", "own");
    return WorkFolder.writeSecret(folder, "kubeconfig", config.toString());
  }

  private static ObjectNode entry(ObjectNode config, String kind) {
    return config.putArray(kind + "s").addObject().put("name", "own").putObject(kind);
  }

  /**
   * Returns the flags with which another server listens on that port, for the same token and under
   * the same certificate.
   */
  List<String> flagsToServe(int port, Path kubeconfig) {
    return List.of(
        "--bind-address=" + LOOPBACK,
        "--secure-port=" + port,
        "--tls-cert-file=" + certificate(),
        "--tls-private-key-file=" + folder.resolve("apiserver.key"),
        "--authentication-kubeconfig=" + kubeconfig,
        "--authentication-skip-lookup",
        "--authorization-kubeconfig=" + kubeconfig,
        "--authorization-always-allow-paths=");
  }

  ApiClient clientOf(int port) throws IOException {
    return new ApiClient("https://" + LOOPBACK + ":" + port, token, certificate());
  }

  EtcdEraser eraser() {
    return new EtcdEraser(folder.resolve(ETCD_CLIENTS.substring("unix://".length())));
  }

  ApiClient api() {
    return api;
  }

  boolean isAlive() {
    return servers.stream().allMatch(Server::isAlive);
  }

  List<Server> servers() {
    return servers;
  }

  @Override
  public void close() {
    api.close();
    servers.forEach(Server::close);
  }
}
