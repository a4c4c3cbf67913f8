package dev.placecheck.scheduler.kubernetes.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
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

/** An etcd and a kube-apiserver on free loopback ports, with credentials of their own. */
final class ControlPlane implements AutoCloseable {
  static final String LOOPBACK = "127.0.0.1";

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
    int[] ports = freePorts();
    url = "https://" + LOOPBACK + ":" + ports[2];
    try {
      String etcdUrl = startEtcd(programs.etcd(), ports[0], ports[1]);
      Server apiServer = startApiServer(programs.apiServer(), etcdUrl, ports[2]);
      // It writes its certificate, then its key.
      apiServer.awaitReady(() -> Files.exists(folder.resolve("apiserver.key")));
      api = new ApiClient(url, token, certificate());
      apiServer.awaitReady(api::isReady);
      api.createNamespace();
    } catch (IOException | RuntimeException e) {
      servers.forEach(Server::close);
      throw e;
    }
  }

  /** Not the JDK's loopback address, which a system property can turn into IPv6's. */
  static InetAddress loopback() throws IOException {
    return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
  }

  private static int[] freePorts() throws IOException {
    InetAddress address = loopback();
    try (ServerSocket first = new ServerSocket(0, 1, address);
        ServerSocket second = new ServerSocket(0, 1, address);
        ServerSocket third = new ServerSocket(0, 1, address)) {
      return new int[] {first.getLocalPort(), second.getLocalPort(), third.getLocalPort()};
    }
  }

  private String startEtcd(Path program, int clientPort, int peerPort) throws IOException {
    String clients = "http://" + LOOPBACK + ":" + clientPort;
    String peers = "http://" + LOOPBACK + ":" + peerPort;
    Server etcd =
        new Server(
            "etcd",
            folder,
            program,
            "--name=placecheck",
            "--data-dir=data",
            "--listen-client-urls=" + clients,
            "--advertise-client-urls=" + clients,
            "--listen-peer-urls=" + peers,
            "--initial-advertise-peer-urls=" + peers,
            "--initial-cluster=placecheck=" + peers,
            "--logger=zap",
            "--snapshot-count=10000",
            "--unsafe-no-fsync");
    servers.add(etcd);
    // Its own word, since an open port could be that of somebody else's etcd.
    etcd.awaitReady(() -> etcd.output().contains("serving client traffic"));
    return clients;
  }

  private Server startApiServer(Path program, String etcdUrl, int port) throws IOException {
    Files.writeString(
        folder.resolve("tokens.csv"), token + ",placecheck,placecheck,system:masters\n");
    Files.writeString(folder.resolve("accounts.key"), newPrivateKey());
    Server apiServer =
        new Server(
            "kube-apiserver",
            folder,
            program,
            "--etcd-servers=" + etcdUrl,
            "--bind-address=" + LOOPBACK,
            "--advertise-address=" + LOOPBACK,
            "--external-hostname=" + LOOPBACK,
            "--secure-port=" + port,
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=127.0.1.0/24",
            "--cert-dir=" + folder,
            "--token-auth-file=tokens.csv",
            "--anonymous-auth=false",
            "--authorization-mode=AlwaysAllow",
            "--service-account-issuer=" + url,
            "--service-account-key-file=accounts.key",
            "--service-account-signing-key-file=accounts.key",
            // The first two wait for controllers that do not run here; the others only take time.
            "--disable-admission-plugins=ServiceAccount,TaintNodesByCondition,"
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
    return Files.writeString(folder.resolve("kubeconfig"), config.toString());
  }

  private static ObjectNode entry(ObjectNode config, String kind) {
    return config.putArray(kind + "s").addObject().put("name", "own").putObject(kind);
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
