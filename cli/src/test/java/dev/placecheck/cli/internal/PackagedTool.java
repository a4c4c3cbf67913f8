package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Runs the packaged command line in a folder of its own, and reads what it wrote. */
final class PackagedTool {
  private static final String LAUNCHER =
      Path.of("target/placecheck/bin/placecheck").toAbsolutePath().toString();
  private static final Duration PATIENCE = Duration.ofMinutes(10);
  private static final ObjectMapper JSON = new ObjectMapper();

  final Path folder = Shell.newFolder();

  PackagedTool() throws IOException {}

  /** Runs shell commands in which {@code placecheck} is the tool. */
  Shell shell(String script) throws Exception {
    return Shell.run(folder, "PATH=\"$CLI/target/placecheck/bin:$PATH\"\n" + script);
  }

  /** Returns both streams of a command that must end with that code. */
  String run(int code, String arguments) throws Exception {
    Shell shell = shell("placecheck " + arguments);
    assertThat(shell.status()).as(arguments + "\n" + shell.out() + shell.err()).isEqualTo(code);
    assertThat(shell.err()).doesNotContain("\tat dev.placecheck");
    return shell.out() + shell.err();
  }

  /** Starts it as a terminal would: leading a process group, with Ctrl-C not ignored. */
  Process start(String arguments) throws IOException {
    List<String> command =
        new ArrayList<>(List.of("setsid", "env", "--default-signal=INT", LAUNCHER));
    command.addAll(List.of(arguments.split(" ")));
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.appendTo(folder.resolve("started.log").toFile()))
        .start();
  }

  static void await(Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      assertThat(Instant.now()).as("the wait for a condition").isBefore(deadline);
      Thread.sleep(2);
    }
  }

  boolean has(String file) {
    return Files.exists(folder.resolve(file));
  }

  JsonNode json(String file) throws IOException {
    return JSON.readTree(folder.resolve(file).toFile());
  }

  /** Returns a run's counts, findings and minimal cases: all but its timings. */
  JsonNode results(String run) throws IOException {
    JsonNode report = json(run + "/report.json");
    ObjectNode results = JSON.createObjectNode();
    results.set("campaigns", report.get("campaigns"));
    results.set("findings", report.get("findings"));
    report
        .get("campaigns")
        .forEach(campaign -> ((ObjectNode) campaign).remove(List.of("seconds", "time")));
    for (JsonNode finding : report.get("findings")) {
      ((ObjectNode) finding).set("case", json(run + "/" + finding.get("case").asText()));
    }
    return results;
  }
}
