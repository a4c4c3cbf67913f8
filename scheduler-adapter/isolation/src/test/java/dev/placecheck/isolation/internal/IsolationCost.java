package dev.placecheck.isolation.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints what a question costs when the scheduler answers at once. Not a test. */
final class IsolationCost {
  private static final int QUESTIONS = 100_000;
  private static final int ROUNDS = 9;

  private IsolationCost() {}

  public static void main(String[] args) {
    try (Scheduler scheduler = Schedulers.isolated(UnrulyAdapter.choice())) {
      report(scheduler, 2, 2, 50);
      report(scheduler, 10, 3, 50);
      report(scheduler, 2, 2, 1);
    }
  }

  private static void report(Scheduler scheduler, int vms, int nodes, int batchSize) {
    List<Question> batch = Stream.generate(() -> question(vms, nodes)).limit(batchSize).toList();
    double[] micros = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      for (int asked = 0; asked < QUESTIONS; asked += batchSize) {
        scheduler.askAll(batch);
      }
      micros[round] = (System.nanoTime() - start) / 1000.0 / QUESTIONS;
    }
    Arrays.sort(micros);
    System.out.printf(
        Locale.ROOT,
        "%d VMs x %d nodes, batches of %d: %.1f us a question%n",
        vms,
        nodes,
        batchSize,
        micros[ROUNDS / 2]);
  }

  /** Every VM migrates. */
  private static Question question(int vms, int nodes) {
    Map<String, Long> amounts = Map.of("cpu", 4L);
    Case problem =
        new Case(
            IntStream.range(0, nodes)
                .mapToObj(i -> new Node("N" + i, NodeState.ONLINE, amounts))
                .toList(),
            IntStream.range(0, vms)
                .mapToObj(i -> new Vm("VM" + i, VmState.RUNNING, "N0", amounts))
                .toList(),
            IntStream.range(0, vms)
                .mapToObj(i -> Action.of(ActionKind.MIGRATE, "VM" + i, "N1", i, i + 2))
                .toList(),
            List.of(
                new Constraint(
                    "echo", Restriction.DISCRETE, List.of("no", List.of("VM0", "VM1")))));
    return Question.of(Mode.PINNED, problem, UnrulyAdapter.AMPLE);
  }
}
