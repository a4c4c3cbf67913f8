package dev.placecheck.spark.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A real standalone master with two workers, all on 127.0.0.1. It needs SPARK_HOME. */
final class LoopbackCluster implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  final List<Process> workers = new ArrayList<>();
  private final List<Process> all = new ArrayList<>();
  private final Path bin =
      Path.of(requireNonNull(System.getenv("SPARK_HOME"), "SPARK_HOME"), "bin");
  private final Path folder;
  private final String url;

  LoopbackCluster(Path folder) throws IOException {
    this.folder = folder;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      url = "spark://" + HOST + ":" + free.getLocalPort();
    }
    Files.writeString(
        folder.resolve("spark-defaults.conf"),
        """
        spark.master.rest.enabled false
        spark.ui.enabled false
        spark.driver.host 127.0.0.1
        spark.driver.bindAddress 127.0.0.1
        spark.executor.memory 512m
        """);
  }

  void start() throws Exception {
    daemon("master", "master.Master", "--port", url.substring(url.lastIndexOf(':') + 1));
    await(() -> log("master").contains("ALIVE"));
    for (String name : List.of("worker1", "worker2")) {
      workers.add(
          daemon(
              name,
              "worker.Worker",
              "--cores",
              "1",
              "--memory",
              "1g",
              "--work-dir",
              folder.resolve(name).toString(),
              url));
    }
    await(
        () ->
            log("master").lines().filter(line -> line.contains("Registering worker")).count() >= 2);
  }

  private Process daemon(String name, String type, String... arguments) throws IOException {
    List<String> command =
        List.of(
            bin.resolve("spark-class").toString(),
            "org.apache.spark.deploy." + type,
            "--host",
            HOST,
            "--webui-port",
            "0");
    return launch(name, command, arguments);
  }

  Process submit(String name, String... arguments) throws IOException {
    String jar = Path.of("target/placecheck-spark.jar").toAbsolutePath().toString();
    return launch(
        name, List.of(bin.resolve("spark-submit").toString(), "--master", url, jar), arguments);
  }

  /** Starts a program, with its output in the log of that name. */
  Process launch(String name, List<String> command, String... arguments) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(command.stream(), Stream.of(arguments)).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve(name + ".log").toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_LOCAL_IP",
                HOST,
                "SPARK_LOCAL_HOSTNAME",
                HOST,
                "SPARK_CONF_DIR",
                folder.toString(),
                "SPARK_LOCAL_DIRS",
                folder.toString(),
                "SPARK_SCALA_VERSION",
                "2.13"));
    Process process = builder.start();
    all.add(process);
    return process;
  }

  String log(String name) throws IOException {
    return new String(Files.readAllBytes(folder.resolve(name + ".log")), UTF_8);
  }

  static void await(Callable<Boolean> condition) throws Exception {
    for (Instant end = Instant.now().plus(PATIENCE); !condition.call(); Thread.sleep(50)) {
      assertThat(Instant.now()).as("the wait for Spark").isBefore(end);
    }
  }

  @Override
  public void close() {
    for (Process process : all) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
