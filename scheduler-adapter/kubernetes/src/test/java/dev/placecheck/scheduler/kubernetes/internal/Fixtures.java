package dev.placecheck.scheduler.kubernetes.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/** Small cases, files and waits that the tests share. */
final class Fixtures {
  static final Duration AMPLE = Duration.ofMinutes(2);
  static final String CONFIG_HEAD =
      "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n";

  private Fixtures() {}

  static Scheduler open(Map<String, String> options) {
    return new KubernetesAdapter().open(new SchedulerSettings(null, options));
  }

  static Node node(String id) {
    return new Node(id, NodeState.ONLINE, Map.of());
  }

  static Vm vm(String id, String host) {
    return new Vm(id, host == null ? VmState.READY : VmState.RUNNING, host, Map.of());
  }

  static Constraint discrete(String name, Object... args) {
    return new Constraint(name, Restriction.DISCRETE, List.of(args));
  }

  /** Returns the case in which the last of the VMs goes to a node, among N1, N2 and N3. */
  static Case placing(List<Vm> vms, String to, Constraint... constraints) {
    Vm last = vms.get(vms.size() - 1);
    ActionKind kind = last.host() == null ? ActionKind.BOOT_VM : ActionKind.MIGRATE;
    return new Case(
        List.of(node("N1"), node("N2"), node("N3")),
        vms,
        List.of(Action.of(kind, last.id(), to, 0, 1)),
        List.of(constraints));
  }

  /** Returns the boot of B on a node, while A runs on N1 and the two are spread. */
  static Question bootApart(String to) {
    return question(
        placing(List.of(vm("A", "N1"), vm("B", null)), to, discrete("spread", List.of("A", "B"))));
  }

  static Question question(Case problem) {
    return Question.of(Mode.PINNED, problem, AMPLE);
  }

  /** Asks the questions together, and returns each answer on its own destination. */
  static List<Answer> askAll(Scheduler scheduler, List<Question> questions) {
    List<Answer> answers = scheduler.askAll(questions);
    return IntStream.range(0, questions.size())
        .mapToObj(i -> Attempt.onDestination(questions.get(i), answers.get(i)))
        .toList();
  }

  static Path newFolder() throws IOException {
    return Files.createTempDirectory(Path.of("target").toAbsolutePath(), "test");
  }

  static Path file(String text) throws IOException {
    return Files.writeString(newFolder().resolve("file"), text);
  }

  static Path script(Path file, String body) throws IOException {
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  /** An orphan that nobody reaps stays listed, but without its command. */
  static String commandOf(ProcessHandle process) {
    return process
        .info()
        .command()
        .map(command -> Path.of(command).getFileName().toString())
        .orElse("");
  }

  static ProcessHandle server(String name) {
    return ProcessHandle.current()
        .descendants()
        .filter(each -> commandOf(each).equals(name))
        .findFirst()
        .orElseThrow();
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + AMPLE.toNanos();
    while (!condition.call()) {
      assertThat(System.nanoTime() - deadline).as("waiting until " + what).isNegative();
      Thread.sleep(20);
    }
  }
}
